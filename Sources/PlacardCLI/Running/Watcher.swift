import Placard
import PlacardCairo

/// Renders again whenever an input changes, until it is interrupted.
///
/// It polls, which unlike inotify follows editors that replace a file, and works on shared and network folders.
struct Watcher {
    private let run: Run

    init(_ run: Run) { self.run = run }

    func watch() throws -> Never {
        var paths = run.settings.inputPaths
        guard !paths.contains("-") else { throw UsageError("--watch needs files, not standard input") }
        // A mistake in the options ends the command now; later ones, such as a half-typed template, do not.
        _ = try run.settings.batch
        while true {
            let before = state(of: paths)
            do {
                _ = try run.perform { paths += $0.filter { !paths.contains($0) } }
            } catch let error as UsageError {
                Console.error("error: \(error.message)\n")
            }
            if !run.settings.arguments.has(.quiet) { Console.error("Watching for changes; press Ctrl-C to stop.\n") }
            waitForChange(from: state(of: paths).merging(before) { _, earlier in earlier }, in: paths)
        }
    }

    /// Returns once the files have changed and then been still for a moment, so that a save is read whole.
    private func waitForChange(from original: [String: String], in paths: [String]) {
        var last = original
        while true {
            let start = ContinuousClock.now
            let current = state(of: paths)
            if current != original, current == last { return }
            last = current
            Thread.sleep(forTimeInterval: max(0.1, 4 * ((.now - start) / .seconds(1))))
        }
    }

    private func state(of paths: [String]) -> [String: String] {
        let pictures = ((try? run.settings.pictureFolders) ?? []).flatMap(PictureLibrary.files(in:))
        let fonts = ((try? run.settings.fontFolders) ?? []).map(\.path)
        let stamps = (paths + pictures + fonts).map { path in
            var status = stat()
            stat(path, &status)
            return (path, "\(status.st_ino) \(status.st_size) \(status.st_mtim.tv_sec).\(status.st_mtim.tv_nsec)")
        }
        return Dictionary(stamps) { first, _ in first }
    }
}
