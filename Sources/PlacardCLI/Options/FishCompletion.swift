import Placard

/// The completion script for fish.
enum FishCompletion {
    static var text: String {
        let commands = Command.allCases.map {
            "-n \(unless(Command.allCases)) -a \($0.rawValue) -d \(quoted($0.summary))"
        }
        let rules = ["-n \(unless(Command.allCases)) -f"] + commands + Option.all.map(rule)
        return rules.map { "complete -c placard \($0)\n" }.joined()
    }

    private static func rule(for option: Option) -> String {
        let others = Command.allCases.filter { !option.applies(to: $0) }
        let condition = others.isEmpty ? "" : "-n \(unless(others)) "
        let letter = option.letter.map { " -s \($0)" } ?? ""
        let value =
            switch option.value {
            case .none: ""
            case .text, .namedFile: " -x"
            case .file, .destination: " -r -F"
            case .folder: " -x -a '(__fish_complete_directories)'"
            case .choice(_, let choices): " -x -a \(quoted(choices.joined(separator: " ")))"
            }
        return "\(condition)-l \(option.name)\(letter)\(value) -d \(quoted(option.help))"
    }

    private static func unless(_ commands: [Command]) -> String {
        quoted("not __fish_seen_subcommand_from \(commands.map(\.rawValue).joined(separator: " "))")
    }

    private static func quoted(_ text: String) -> String {
        "'\(text.replacing(#"\"#, with: #"\\"#).replacing("'", with: #"\'"#))'"
    }
}
