import CProcess
import Placard

/// The command line, split into a command, its operands and its options.
struct Arguments {
    private(set) var command: Command?
    private(set) var operands: [String] = []
    private var values: [Option: [String]] = [:]

    static func parse() throws(UsageError) -> Arguments {
        let options = Option.all
        for option in Option.all {
            pl_declare_option(option.name, CChar(option.letter?.asciiValue ?? 0), option.value != .none)
        }

        var arguments = Arguments()
        while true {
            var pointer: UnsafePointer<CChar>?
            let code = Int(pl_next_option(CommandLine.argc, CommandLine.unsafeArgv, &pointer))
            let text = pointer.map { String(cString: $0) } ?? ""
            switch code {
            case pl_end: return arguments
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
            case pl_operand where arguments.command == nil:
                arguments.command = Command(rawValue: text)
                if arguments.command == nil {
                    let advice =
                        AbsentFeatures.advice(forOption: text)
                        ?? text.suggestionOrChoices(from: Command.allCases.map(\.rawValue))
                    throw UsageError("there is no command \(text.quoted)\(advice)")
                }
            case pl_operand: arguments.operands.append(text)
            default: arguments.values[options[code], default: []].append(text)
            }
        }
    }

    func check(for command: Command) throws(UsageError) {
        guard operands.count == command.operands.count else {
            let fault =
                operands.count < command.operands.count
                ? "too few arguments" : "unexpected argument \(operands[command.operands.count].quoted)"
            throw UsageError(
                "\(fault); usage: placard \(command.rawValue) \(command.operands.joined(separator: " ")) [OPTIONS]")
        }
        if let stray = Option.all.first(where: { has($0) && !$0.applies(to: command) }) {
            throw UsageError("--\(stray.name) does not apply to \(command.rawValue)")
        }
    }

    func has(_ option: Option) -> Bool { values[option] != nil }

    /// The last value given.
    subscript(option: Option) -> String? { values[option]?.last }

    func all(_ option: Option) -> [String] { values[option] ?? [] }

    /// All values, each split at its commas; `nil` if the option is not given.
    func list(_ option: Option) -> [String]? { values[option]?.flatMap { $0.split(separator: ",").map(\.trimmed) } }

    func value<Value>(_ option: Option, expected: String, parse: (String) -> Value?) throws(UsageError) -> Value? {
        guard let text = self[option] else { return nil }
        guard let value = parse(text) else { throw UsageError("--\(option.name) \(text.quoted): expected \(expected)") }
        return value
    }

    func choice<Value>(_ option: Option, _ choices: KeyValuePairs<String, Value>) throws(UsageError) -> Value? {
        try value(option, expected: choices.map(\.key).joined(separator: " or ")) { text in
            choices.first { $0.key == text.lowercased() }?.value
        }
    }

    func count(_ option: Option) throws(UsageError) -> Int? {
        try value(option, expected: "a whole number from 1") { Int($0).flatMap { $0 > 0 ? $0 : nil } }
    }

    func length(_ option: Option) throws(UsageError) -> CGFloat? {
        try value(option, expected: "a length such as 3mm, 0.5in or 12pt") {
            CGFloat(length: $0).flatMap { $0 >= 0 ? $0 : nil }
        }
    }

    func pageSize(_ option: Option) throws(UsageError) -> PageSize? {
        try value(
            option, expected: "a name such as a5 or letter, or a size such as 105x148mm, 1200x630px or 420xauto",
            parse: PageSize.init)
    }

    func pairs(_ option: Option) throws(UsageError) -> [String: String] {
        var pairs: [String: String] = [:]
        for text in all(option) {
            guard let sign = text.firstIndex(of: "="), sign != text.startIndex else {
                throw UsageError("--\(option.name) \(text.quoted): expected \(option.value.placeholder ?? "")")
            }
            pairs[text[..<sign].trimmed] = String(text[sign...].dropFirst())
        }
        return pairs
    }
}
