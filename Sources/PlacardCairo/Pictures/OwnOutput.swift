import Foundation
import PlacardLayout

/// The mark by which Placard knows its own PNG and SVG files, so that it never takes one for a picture.
package enum OwnOutput {
    static let name: String = "Placard"
    static let svgAttribute: String = "data-generator"

    package static func isMarked(fileAt path: String) -> Bool {
        // Opened in the usual way, a pipe under a picture's name would block for ever.
        let descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
        guard descriptor >= 0 else { return false }
        defer { close(descriptor) }
        // A shell creates the file for `-o - > name.svg` before there is anything in it to mark.
        var file = stat()
        var output = stat()
        if fstat(descriptor, &file) == 0, fstat(STDOUT_FILENO, &output) == 0,
            (file.st_dev, file.st_ino) == (output.st_dev, output.st_ino)
        {
            return true
        }
        var head = [UInt8](repeating: 0, count: 400)
        guard pread(descriptor, &head, head.count, 0) > 0 else { return false }
        // Most files are photos, which need no search.
        guard head[0] != 0xFF else { return false }
        return head.contains("tEXtSoftware\0\(name)".utf8) || head.contains("\(svgAttribute)=\"\(name)\"".utf8)
    }

    static func isMarked(pdfAt path: String) -> Bool {
        guard version(ofFileAt: path) != nil,
            let file = try? Data(contentsOf: URL(filePath: path), options: .alwaysMapped)
        else { return false }
        // A file that meets a standard has its information compressed, and its metadata plain.
        return ["/Creator (\(name))", "<xmp:CreatorTool>\(name)<"].contains {
            file.range(of: Data($0.utf8), options: .backwards) != nil
        }
    }
}
