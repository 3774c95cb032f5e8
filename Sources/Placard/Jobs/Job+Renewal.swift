import Foundation

/// What `--prune` and `--skip-existing` know a run by.
extension Job {
    /// These say which records are rendered and how, but change no file's bytes.
    static let neutralOptions: [Option] = [
        .output, .format, .only, .shard, .skipExisting, .prune, .replace, .jobs, .keepGoing, .check, .proof, .json,
        .quiet,
    ]

    /// The data has no say in it, since next month's file is still the same job's.
    var jobName: String {
        let templates = arguments.operands.dropLast().map { URL(filePath: $0).resolvingSymlinksInPath().path }
        return ([command.rawValue] + templates + [Option.part, .splitBy].flatMap(arguments.all)).joined(separator: "\n")
    }
}
