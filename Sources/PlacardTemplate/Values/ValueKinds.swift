import Foundation
import PlacardData
import PlacardLayout

extension ValueKind where Value == String {
    static let text: ValueKind = ValueKind("text") { $0 }

    /// Any text but an empty one, or one with fields in it.
    static func word(expecting expected: String) -> ValueKind {
        ValueKind(expected: expected, isExpression: true) { text, _ in
            text.trimmed.isEmpty || text.contains("{{") ? nil : text.trimmed
        }
    }
    static let word: ValueKind = ValueKind(expected: "a name of letters and digits, such as net", isExpression: true) {
        text, _ in
        let name = text.trimmed
        return name.first?.isLetter == true && name.allSatisfy { $0.isLetter || $0.isNumber || "_ ".contains($0) }
            ? name : nil
    }
}

extension ValueKind where Value == Bool {
    static let flag: ValueKind = .oneOf(["true": true, "false": false, "yes": true, "no": false])
}

extension ValueKind where Value == Int {
    static let count: ValueKind = ValueKind("a whole number from 1") { Int($0).flatMap { $0 > 0 ? $0 : nil } }
}

extension ValueKind where Value == CGFloat {
    static let number: ValueKind = ValueKind("a number") { Double($0).flatMap { $0.isFinite ? CGFloat($0) : nil } }
    static let fraction: ValueKind = ValueKind("a number from 0 to 1") {
        Double($0).flatMap { (0...1).contains($0) ? CGFloat($0) : nil }
    }
    static let shift: ValueKind = ValueKind("a length such as 12, 3mm or -0.5in") { CGFloat(length: $0) }
    static let length: ValueKind = ValueKind("a length such as 12, 3mm or 0.5in") {
        CGFloat(length: $0).flatMap { $0 >= 0 ? $0 : nil }
    }
    static let maximum: ValueKind = length.or(.oneOf(["infinity": .infinity]))
    static let ratio: ValueKind = ValueKind("a ratio such as 1.5 or 3:2") { CGFloat(ratio: $0) }
}

extension String {
    /// `nil` unless every word is a length.
    var lengths: [CGFloat]? {
        let words = split { $0.isWhitespace || $0 == "," }
        let lengths = words.compactMap { CGFloat(length: String($0)) }
        return lengths.count == words.count ? lengths : nil
    }
}

extension ValueKind where Value == EdgeInsets {
    static let insets: ValueKind = ValueKind(
        "one length; two, for vertical and horizontal; or four, clockwise from the top"
    ) { $0.lengths.flatMap(EdgeInsets.init(clockwise:)) }
}

extension ValueKind where Value == CGSize {
    static let offset: ValueKind = ValueKind("two lengths, across and down") { text in
        text.lengths.flatMap { $0.count == 2 ? CGSize(width: $0[0], height: $0[1]) : nil }
    }
}

extension ValueKind where Value == [CGPoint] {
    static let points: ValueKind = ValueKind("two or more pairs of lengths, such as 0 20, 40 5, 80 12") { text in
        guard let lengths = text.lengths, lengths.count >= 4, lengths.count.isMultiple(of: 2) else { return nil }
        return stride(from: 0, to: lengths.count, by: 2).map { CGPoint(x: lengths[$0], y: lengths[$0 + 1]) }
    }
}

extension ValueKind where Value == Alignment {
    static let alignment: ValueKind = .oneOf([
        "leading": .leading, "center": .center, "trailing": .trailing, "top": .top, "bottom": .bottom,
        "topLeading": .topLeading,
        "topTrailing": .topTrailing, "bottomLeading": .bottomLeading, "bottomTrailing": .bottomTrailing,
    ])
    static let horizontal: ValueKind = .oneOf(["leading": .leading, "center": .center, "trailing": .trailing])
    static let vertical: ValueKind = .oneOf([
        "top": .top, "center": .center, "bottom": .bottom,
        "firstTextBaseline": Alignment(horizontal: .center, vertical: .firstTextBaseline),
        "lastTextBaseline": Alignment(horizontal: .center, vertical: .lastTextBaseline),
    ])
}

extension ValueKind where Value == UnitPoint {
    /// From `x` to `y`. One number is the end.
    static let span: ValueKind = ValueKind("a fraction such as 0.75 or 75%, or two for a start and an end") { text in
        let parts = text.split { $0.isWhitespace || $0 == "," }.map {
            ($0.hasSuffix("%") ? Double($0.dropLast()).map { $0 / 100 } : Double($0)) ?? .nan
        }
        guard (1...2).contains(parts.count), parts.allSatisfy(\.isFinite) else { return nil }
        return UnitPoint(x: parts.count == 2 ? parts[0] : 0, y: parts[parts.count - 1])
    }
    static let point: ValueKind = ValueKind("two fractions such as 0.5 0.3", parse: UnitPoint.init(typed:))
        .or(.named(UnitPoint.named))
}

extension ValueKind where Value == Color {
    static let color: ValueKind = ValueKind(
        expected: "a colour's name, #rrggbb or cmyk(0 50 100 0), and perhaps an opacity such as 20%", words: \.names
    ) { $1.color($0) }
}

extension ValueKind where Value == [Color] {
    static let colors: ValueKind = ValueKind(expected: "two or more colours with commas between them") {
        text, palette in
        let names = text.split(separator: ",")
        let colors = names.compactMap { palette.color(String($0)) }
        return colors.count == names.count && colors.count > 1 ? colors : nil
    }
}

extension ValueKind where Value == Font {
    static let font: ValueKind = ValueKind("a size such as 14, or a family and a size such as Georgia 14") { text in
        let words = text.split(separator: " ")
        guard let size = words.last.flatMap({ CGFloat(length: String($0)) }), (0.1...5000).contains(size) else {
            return nil
        }
        return words.count == 1 ? .system(size: size) : .custom(words.dropLast().joined(separator: " "), size: size)
    }.or(
        .oneOf([
            "largeTitle": .largeTitle, "title": .title, "title2": .title2, "title3": .title3, "headline": .headline,
            "body": .body,
            "callout": .callout, "subheadline": .subheadline, "footnote": .footnote, "caption": .caption,
            "caption2": .caption2,
        ]))
}

extension ValueKind where Value == Axis.Set {
    static let axes: ValueKind = .oneOf([
        "horizontal": .horizontal, "vertical": .vertical, "both": [.horizontal, .vertical],
        "true": [.horizontal, .vertical], "false": [],
    ])
}

extension ValueKind where Value == URL {
    static let address: ValueKind = ValueKind("a web address, or one that starts with mailto: or tel:") { text in
        URL(
            typed: text.contains(":")
                ? text : (text.contains("@") && !text.contains("/") ? "mailto:" : "https://") + text
        )
        .flatMap { $0.isFollowable ? $0 : nil }
    }
}

extension ValueKind where Value == FieldExpression {
    static let expression: ValueKind = ValueKind(expected: "a field", isExpression: true) {
        text, _ throws(Diagnostic) in try FieldExpression(text)
    }
    static let formula: ValueKind = ValueKind(expected: "an expression", isExpression: true) {
        text, _ throws(Diagnostic) in try FieldExpression(formula: text)
    }
}

extension ValueKind where Value == Condition {
    static let condition: ValueKind = ValueKind(expected: "a condition", isExpression: true) {
        text, _ throws(Diagnostic) in try Condition(text)
    }
    static let filter: ValueKind = ValueKind(expected: "a condition", isExpression: true) {
        text, _ throws(Diagnostic) in try Condition(filter: text)
    }
}

extension ValueKind where Value == RowOrder {
    static let order: ValueKind = ValueKind(expected: "expressions", isExpression: true) {
        text, _ throws(Diagnostic) in try RowOrder(text)
    }
}

extension ValueKind where Value == ColumnFormat {
    static let format: ValueKind = ValueKind(expected: "a formatter", isExpression: true) {
        text, _ throws(Diagnostic) in try ColumnFormat(text)
    }
}

extension ValueKind where Value == [Tally.Kind] {
    static let totals: ValueKind = ValueKind(
        expected: "sum, average, min, max or count, or several with commas between them",
        words: { _ in Tally.Kind.allCases.map(\.rawValue) },
        parse: { text, _ in
            let names = text.lowercased().split { $0 == "," || $0.isWhitespace }
            let kinds = names.compactMap { Tally.Kind(rawValue: String($0)) }
            return kinds.count == names.count ? kinds.distinct : nil
        })
}

extension ValueKind where Value == TextAlignment {
    static let side: ValueKind = .oneOf(["leading": .leading, "center": .center, "trailing": .trailing])
}

extension ValueKind where Value == TextAlignment? {
    static let sideOrBoth: ValueKind = .oneOf([
        "leading": .leading, "center": .center, "trailing": .trailing, "justified": nil,
    ])
}

extension ValueKind where Value == [String] {
    static let features: ValueKind = ValueKind("OpenType features such as zero, -liga or salt=2") { text in
        let settings = text.split { $0.isWhitespace || $0 == "," }.map(String.init)
        return settings.allSatisfy { FontFeature($0) != nil } ? settings : nil
    }
}

extension ValueKind where Value == Font.Weight {
    static let weight: ValueKind = .oneOf([
        "ultraLight": .ultraLight, "thin": .thin, "light": .light, "regular": .regular, "medium": .medium,
        "semibold": .semibold, "bold": .bold, "heavy": .heavy, "black": .black,
    ])
}

extension ValueKind where Value == Interpolation {
    static let argument: ValueKind = ValueKind(expected: "text", isExpression: true) { text, _ throws(Diagnostic) in
        try Interpolation(text)
    }
}

extension ValueKind where Value == Locale.Language {
    static let language: ValueKind = ValueKind("a language such as fr or pt-BR") { text in
        Locale.LanguageCode(text.prefix(while: \.isLetter).lowercased()).isISOLanguage
            ? Locale.Language(identifier: text) : nil
    }
}
