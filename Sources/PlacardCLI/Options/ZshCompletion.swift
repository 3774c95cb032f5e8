import Placard

/// The completion function for zsh, to be saved as `_placard` on `fpath`.
enum ZshCompletion {
    static var text: String {
        let commands = Command.allCases.map(\.rawValue).joined(separator: "|")
        let cases = Command.allCases.map { command in
            let options = Option.all.filter { $0.applies(to: command) }.flatMap(specifications)
            let operands = command.operands.map { ":\($0):_files" }
            return "\(command.rawValue)) \(call(options + [":COMMAND:"] + operands)) ;;"
        }
        return """
            #compdef placard
            local -a before=("${(@)words[2,CURRENT-1]}")
            local -a summaries=(\(Command.allCases.map { quoted("\($0.rawValue):\($0.summary)") }.joined(separator: " ")))
            case ${before[(r)(\(commands))]} in
            \(cases.joined(separator: "\n"))
            *) \(call(Option.all.flatMap(specifications) + [":COMMAND:{_describe command summaries}"])) ;;
            esac

            """
    }

    private static func call(_ specifications: [String]) -> String {
        (["_arguments -s -S"] + specifications.map(quoted)).joined(separator: " \\\n    ")
    }

    private static func specifications(for option: Option) -> [String] {
        let help = "[\(option.help.replacing("[", with: "\\[").replacing("]", with: "\\]"))]"
        let action =
            switch option.value {
            case .none, .text, .namedFile: " "
            case .file, .destination: "_files"
            case .folder: "_files -/"
            case .choice(_, let choices): "(\(choices.joined(separator: " ")))"
            }
        let value = option.value.placeholder.map { ":\($0):\(action)" }
        func specification(_ name: String, joiner: String) -> String {
            "*\(name)" + (value.map { joiner + help + $0 } ?? help)
        }
        return [specification("--\(option.name)", joiner: "=")]
            + (option.letter.map { [specification("-\($0)", joiner: "+")] } ?? [])
    }

    private static func quoted(_ text: String) -> String { "'\(text.replacing("'", with: #"'\''"#))'" }
}
