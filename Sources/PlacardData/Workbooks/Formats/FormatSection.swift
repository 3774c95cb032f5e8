import Foundation

/// One of the parts between the semicolons of a number format, such as `[<0]#,##0.00 "€"`.
struct FormatSection {
    enum Token: Equatable {
        case literal(String)
        /// `0`, `#` or `?`.
        case digit(Character)
        case point, comma, percent, slash, text, general
        case exponent(showsPlus: Bool)
        /// A run of `y`, `m`, `d`, `h` or `s`; of `g` and `e` for an era and its year; of `b` for the Buddhist year; or of `a` for a weekday.
        case field(Character, count: Int)
        /// The same in square brackets, which counts past a day.
        case elapsed(Character, count: Int)
        case meridiem(morning: String, afternoon: String)

        var isDigit: Bool { if case .digit = self { true } else { false } }
    }

    private(set) var tokens: [Token] = []
    private var condition: (relation: Substring, bound: Double)?
    /// Windows' number for a language, from `[$-409]`.
    private(set) var language: Int?
    /// Windows' number for a calendar, from the digits before those.
    private(set) var calendar: Int?
    /// Whether it has letters outside quotes that mean nothing here, as the codes of other languages' spreadsheets do.
    private(set) var hasUnknownLetters: Bool = false
    private var readsDates: Bool = true

    var hasCondition: Bool { condition != nil }

    var isDate: Bool {
        tokens.contains {
            switch $0 {
            case .field, .elapsed, .meridiem: true
            default: false
            }
        }
    }

    /// Whether it has a place for a digit that is no decimal of a second.
    private var hasDigits: Bool {
        tokens.contains(.general)
            || zip(tokens, tokens.dropFirst()).contains { $1.isDigit && !$0.isDigit && $0 != .point }
            || tokens.first?.isDigit == true
    }

    func takes(_ number: Double) -> Bool {
        guard let (relation, bound) = condition else { return true }
        return relation.contains(number < bound ? "<" : number > bound ? ">" : "=")
    }

    /// The letters of a unit that stands without quotes, as in `0.0 km`, make no date of it.
    static func all(in code: String) -> [FormatSection] {
        zip(all(in: code, readsDates: true), all(in: code, readsDates: false)).map {
            $0.isDate && !$0.hasDigits ? $0 : $1
        }
    }

    private static func all(in code: String, readsDates: Bool) -> [FormatSection] {
        var sections: [FormatSection] = []
        var section = FormatSection()
        section.readsDates = readsDates
        // Excel allows 255 characters.
        var rest = code.prefix(1024)
        while !rest.isEmpty {
            guard rest.first == ";" else {
                section.readToken(from: &rest)
                continue
            }
            rest.removeFirst()
            sections.append(section)
            section = FormatSection()
            section.readsDates = readsDates
        }
        return sections + [section]
    }

    private mutating func readToken(from rest: inout Substring) {
        func take(_ word: String) -> Bool {
            guard rest.prefix(word.count).lowercased() == word else { return false }
            rest = rest.dropFirst(word.count)
            return true
        }
        func take(until end: Character) -> Substring {
            let text = rest.prefix { $0 != end }
            rest = rest[text.endIndex...].dropFirst()
            return text
        }
        let start = rest
        if take("general") { return tokens.append(.general) }
        if readsDates, take("上午/下午") { return tokens.append(.meridiem(morning: "上午", afternoon: "下午")) }
        if readsDates, take("b1") || take("b2") {
            calendar = start.dropFirst().first == "2" ? 6 : 1
            return
        }
        if readsDates, take("am/pm") { return tokens.append(.meridiem(morning: "AM", afternoon: "PM")) }
        if readsDates, take("a/p") {
            return tokens.append(
                .meridiem(morning: String(start.prefix(1)), afternoon: String(start.prefix(3).suffix(1))))
        }
        if tokens.contains(where: \.isDigit), take("e+") || take("e-") {
            return tokens.append(.exponent(showsPlus: start.dropFirst().first == "+"))
        }
        guard let first = rest.popFirst() else { return }
        switch first {
        case "\"": tokens.append(.literal(String(take(until: "\""))))
        case "[": readBrackets(take(until: "]"))
        case "\\": tokens.append(.literal(rest.popFirst().map(String.init) ?? ""))
        // Room as wide as the next character, and a fill of the cell with it.
        case "_", "*": if rest.popFirst() != nil { tokens.append(.literal(" ")) }
        case "0", "#", "?": tokens.append(.digit(first))
        case ".": tokens.append(.point)
        case ",": tokens.append(.comma)
        case "%": tokens.append(.percent)
        case "/": tokens.append(.slash)
        case "@": tokens.append(.text)
        default:
            guard readsDates, let letter = first.lowercased().first,
                "ymdhsgeb".contains(letter) || letter == "a" && start.lowercased().hasPrefix("aaa")
            else {
                hasUnknownLetters =
                    hasUnknownLetters || first.isASCII && first.isLetter && !"TZ".contains(first)
                    || start.hasPrefix("TT")
                return tokens.append(.literal(String(first)))
            }
            var count = 1
            while take(String(letter)) { count += 1 }
            tokens.append(.field(letter, count: count))
        }
    }

    /// Colours and other systems of digits are passed over.
    private mutating func readBrackets(_ text: Substring) {
        let relation = text.prefix(while: "<>=".contains)
        if !relation.isEmpty {
            condition = Double(text.dropFirst(relation.count).trimmed).map { (relation, $0) }
        } else if text.hasPrefix("$") {
            let sign = text.dropFirst().prefix { $0 != "-" }
            let code = text[sign.endIndex...].dropFirst()
            if !sign.isEmpty { tokens.append(.literal(String(sign))) }
            language = code == "x-sysdate" ? 0xF800 : code == "x-systime" ? 0xF400 : Int(code.suffix(4), radix: 16)
            if code.count > 4 { calendar = Int(code.dropLast(4).suffix(2), radix: 16) }
        } else if readsDates, let letter = text.lowercased().first, "hms".contains(letter),
            text.lowercased().allSatisfy({ $0 == letter })
        {
            tokens.append(.elapsed(letter, count: text.count))
        }
    }
}
