import CProcess
import Placard

extension Arguments {
    /// Reads the command line.
    static func parse() throws(UsageError) -> (command: Command?, arguments: Arguments) {
        let options = Option.all
        for option in Option.all {
            pl_declare_option(option.name, CChar(option.letter?.asciiValue ?? 0), option.value != .none)
        }

        var command: Command?
        var arguments = Arguments()
        while true {
            var pointer: UnsafePointer<CChar>?
            let code = Int(pl_next_option(CommandLine.argc, CommandLine.unsafeArgv, &pointer))
            let text = pointer.map { String(cString: $0) } ?? ""
            switch code {
            case pl_end: return (command, arguments)
            case pl_lacks_value: throw UsageError("\(text) needs a value")
            case pl_unknown:
                let name = text.prefix { $0 != "=" }
                let isKnown = options.contains { "--\($0.name)" == name }
                guard !isKnown else { throw UsageError("\(name) takes no value") }
                let typed = name.drop { $0 == "-" }
                let names = options.map(\.name)
                let near = typed.nearest(in: names) ?? names.first { name.hasPrefix("--") && $0.hasPrefix(typed) }
                let advice =
                    AbsentFeatures.advice(forOption: String(name)) ?? near.map { "; did you mean \"--\($0)\"?" }
                throw UsageError("there is no option \(name)\(advice ?? "")")
            case pl_operand where command == nil:
                command = Command(rawValue: text)
                if command == nil {
                    let advice =
                        AbsentFeatures.advice(forOption: text)
                        ?? text.suggestionOrChoices(from: Command.allCases.map(\.rawValue))
                    throw UsageError("there is no command \(text.quoted)\(advice)")
                }
            case pl_operand: arguments.operands.append(text)
            default: arguments.add(options[code], text)
            }
        }
    }
}
