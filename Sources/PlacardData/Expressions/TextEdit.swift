import Foundation

/// A formatter that makes one text of another.
struct TextEdit: Sendable {
    enum Kind: String, CaseIterable { case titleCase, replace, pad, split, urlEncoded, plainText }

    private static let mostPadding: Int = 1000
    private static let unreserved: CharacterSet = CharacterSet(
        charactersIn: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~")

    private let kind: Kind
    private let arguments: [Term]

    init(_ kind: Kind, arguments: [Term]) throws(Diagnostic) {
        let (counts, example): (ClosedRange<Int>, String) =
            switch kind {
            case .replace: (2...2, " 'a' 'b'")
            case .pad: (1...2, " 6 '0'")
            case .split: (1...1, " ';'")
            case .titleCase, .urlEncoded, .plainText: (0...0, "")
            }
        guard counts.contains(arguments.count) else {
            throw Diagnostic(.template, "\(kind.rawValue) is written as {{field | \(kind.rawValue)\(example)}}")
        }
        self.kind = kind
        self.arguments = arguments
    }

    var uses: [NameUse] { arguments.flatMap(\.uses) }

    func applied(to field: Field, in scope: Scope) throws -> Field {
        let text = try field.shownText(in: scope.locale)
        guard !text.isEmpty else { return field.edited(to: .null) }
        // A space between quotes is meant.
        let values = try arguments.map {
            if case .literal(.text(let typed)) = $0 { typed } else { try scope.value(of: $0).text() }
        }
        switch kind {
        case .titleCase: return field.edited(to: .text(text.titleCased(in: scope.locale)))
        case .urlEncoded:
            return field.edited(to: .text(text.addingPercentEncoding(withAllowedCharacters: Self.unreserved) ?? ""))
        case .plainText:
            guard let plain = HTMLText.text(of: text) else {
                throw field.fault("this HTML is nested too deeply, or is too long, to be read")
            }
            return field.edited(to: .text(plain))
        case .split:
            return field.edited(
                to: .list(text.components(separatedBy: values[0]).map { .text($0.trimmed) }.filter { !$0.isEmpty }))
        case .replace:
            let parts = text.components(separatedBy: values[0])
            guard text.utf8.count + parts.count * values[1].utf8.count <= Limits.recordBytes else {
                throw Diagnostic(.limit, "this text would have more than \(Limits.recordBytes >> 20) MB")
            }
            return field.edited(to: .text(parts.joined(separator: values[1])))
        case .pad:
            let filler = values.dropFirst().first ?? "0"
            guard let width = Int(values[0]), (0...Self.mostPadding).contains(width), filler.count == 1 else {
                throw Diagnostic(
                    .template, "pad takes a width up to \(Self.mostPadding) and one character, as in pad 6 '0'")
            }
            let sign = filler == "0" && field.form == .number ? text.prefix { $0 == "-" } : ""
            let padded =
                sign + String(repeating: filler, count: max(0, width - text.count)) + text.dropFirst(sign.count)
            return field.edited(to: .cell(SheetCell(shown: String(padded), meaning: .text)))
        }
    }
}

extension String {
    /// A capital for each word and small letters after it. A word that has both already, such as `McKay`, stays as it is.
    fileprivate func titleCased(in locale: Locale) -> String {
        var result = ""
        var rest = self[...]
        while let first = rest.first {
            let isWordy: (Character) -> Bool = { $0.isLetter || $0.isNumber || $0 == "'" || $0 == "’" }
            let word = first.isLetter || first.isNumber ? rest.prefix(while: isWordy) : rest.prefix(1)
            rest = rest[word.endIndex...]
            guard first.isLetter,
                !word.dropFirst().contains(where: \.isUppercase) || !word.contains(where: \.isLowercase)
            else {
                let isOrdinal = ["ST", "ND", "RD", "TH"].contains(word.drop(while: \.isNumber))
                result += first.isNumber && isOrdinal ? word.lowercased() : String(word)
                continue
            }
            // O'Neil and D'Arcy have a second capital, and I'll has none.
            let isName = word.count > 4 && word.dropFirst().first?.isPunctuation == true
            result +=
                word.prefix(isName ? 3 : 1).uppercased(with: locale)
                + word.lowercased(with: locale).dropFirst(isName ? 3 : 1)
        }
        return result
    }
}
