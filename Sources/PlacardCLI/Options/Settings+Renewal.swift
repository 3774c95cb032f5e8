import Foundation
import Placard
import PlacardCairo

/// What `--prune` and `--skip-existing` know a run by.
extension Settings {
    /// These say which records are rendered and how, but change no file's bytes.
    private static let neutralOptions: [Option] = [
        .output, .format, .only, .shard, .skipExisting, .prune, .replace, .jobs, .keepGoing, .check, .proof, .json,
        .quiet,
    ]

    /// The data has no say in it, since next month's file is still the same job's.
    var jobName: String {
        let templates = arguments.operands.dropLast().map { URL(filePath: $0).resolvingSymlinksInPath().path }
        return ([command.rawValue] + templates + [Option.part, .splitBy].flatMap(arguments.all)).joined(separator: "\n")
    }

    /// All that a record's files depend on, but for the record itself, its pictures and the system's fonts. It is `nil` if
    /// that cannot be told. Ask once the data is open.
    var stateOfInputs: String? {
        // A timeline's columns and title are settled by all its groups together.
        guard command != .timeline else { return nil }
        let options = Option.all.filter { arguments.has($0) && !Self.neutralOptions.contains($0) }.map {
            "\($0.name) \(arguments.all($0))"
        }
        var lines = [command.rawValue, version(ofFileAt: "/proc/self/exe") ?? "", dataName] + options
        lines += readers.all.map { "\($0.fieldNames)" }.sorted()
        lines.append(ProcessInfo.processInfo.environment["SOURCE_DATE_EPOCH"] ?? "")
        var paths = inputPaths
        paths.remove(at: arguments.operands.count - 1)
        for path in paths {
            guard version(ofFileAt: path) != nil, let bytes = FileManager.default.contents(atPath: path) else {
                return nil
            }
            lines.append(bytes.digest)
        }
        lines += ((try? fontFolders) ?? []).flatMap(FontFolder.files(in:)).map {
            "\($0) \(stamp(ofFileAt: $0))"
        }
        return lines.joined(separator: "\n")
    }
}
