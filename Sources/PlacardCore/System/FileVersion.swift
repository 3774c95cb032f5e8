import Foundation

extension stat {
    /// Differs once the file has been saved again.
    package var version: String { "\(st_size) \(st_mtim.tv_sec).\(st_mtim.tv_nsec)" }
}

/// `nil` for a pipe, a device or whatever else is not a plain file, which reading might block on for ever.
package func version(ofFileAt path: String) -> String? {
    var status = stat()
    return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFREG ? status.version : nil
}

/// Stricter than a version: it also differs once another file of the same size and date has taken the name.
package func stamp(ofFileAt path: String) -> String {
    var status = stat()
    return stat(path, &status) == 0
        ? "\(status.version) \(status.st_ino) \(status.st_ctim.tv_sec).\(status.st_ctim.tv_nsec)" : ""
}

/// Differs once a file has been put into the folder, or taken out.
package func version(ofFolderAt path: String) -> String? {
    var status = stat()
    return stat(path, &status) == 0 ? status.version : nil
}

/// In seconds and nanoseconds. Unlike the date of a file's contents, no program can set it back.
package func changeTime(ofFileAt path: String) -> (Int, Int) {
    var status = stat()
    stat(path, &status)
    return (status.st_ctim.tv_sec, status.st_ctim.tv_nsec)
}
