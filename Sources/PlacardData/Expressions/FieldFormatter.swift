import Foundation

/// What follows a bar in an expression.
package struct FieldFormatter: Sendable {
    package enum Kind: String, CaseIterable, Sendable {
        case number, date, list, `repeat`, `default`
    }

    private static let mostRepeats: Int = 1000
    private static let dateStyles: KeyValuePairs<String, Date.FormatStyle> = [
        "long": Date.FormatStyle(date: .long, time: .omitted),
        "full": Date.FormatStyle(date: .complete, time: .omitted),
        "medium": Date.FormatStyle(date: .abbreviated, time: .omitted),
        "short": Date.FormatStyle(date: .numeric, time: .omitted),
        "time": Date.FormatStyle(date: .omitted, time: .shortened), "weekday": Date.FormatStyle().weekday(.wide),
        "month": Date.FormatStyle().month(.wide).year(), "year": Date.FormatStyle().year(),
    ]

    let kind: Kind
    /// For `repeat` and `default`, which take a value.
    private(set) var argument: FieldExpression.Term?
    /// For the others, which take one of a few words.
    private var option: String?

    init(name: String, argument: FieldExpression.Term?) throws(Diagnostic) {
        guard let kind = Kind(rawValue: name) else {
            throw .error(
                .template,
                "there is no formatter \(name.quoted)\(name.suggestionOrChoices(from: Kind.allCases.map(\.rawValue)))")
        }
        self.kind = kind
        let choices: [String]
        switch kind {
        case .repeat, .default:
            guard argument != nil else {
                throw .error(.template, "\(name) needs a value after it, as in {{field | \(name) '–'}}")
            }
            self.argument = argument
            return
        case .number: choices = (0...9).map(String.init)
        case .date: choices = Self.dateStyles.map(\.key)
        case .list: choices = ["and", "or"]
        }
        switch argument {
        case nil: return
        case .name(let word), .literal(.text(let word)), .literal(.number(let word)): option = word
        default: option = ""
        }
        if let option, !choices.contains(option) {
            throw .error(.template, "\(name) cannot be \(option.quoted)\(option.suggestionOrChoices(from: choices))")
        }
    }

    func apply(to value: Operand, in scope: Scope) throws -> Operand {
        let field = try value.field()
        let locale = scope.globals.conventions.options.locale
        let argument = { try self.argument.map(scope.value(of:)) ?? value }
        let text: String?
        switch kind {
        case .default: return field.isEmpty ? try argument() : value
        case .number:
            text = try field.exactNumber().map {
                NumberPattern.number(in: locale).text(of: $0, places: option.flatMap { Int($0) })
            }
        case .date: text = try date(in: field, locale: locale)
        case .list:
            let items = try field.list().map { try $0.flattenedText() }
            text = items.formatted(.list(type: option == "or" ? .or : .and).locale(locale))
        case .repeat:
            let count = try field.wholeNumber() ?? 0
            let unit = try argument().text()
            guard (0...Self.mostRepeats).contains(count), count * unit.utf8.count <= Limits.recordBytes else {
                throw field.fault("\(count) is no number of repeats from 0 to \(Self.mostRepeats)")
            }
            text = String(repeating: unit, count: count)
        }
        return scope.operand(text.map(Value.text) ?? .null)
    }

    /// Shown as the data's own clock reads, unless a zone was chosen and the data states an offset.
    private func date(in field: Field, locale: Locale) throws(Diagnostic) -> String? {
        guard let stated = try field.statedTime() else { return nil }
        let name = option ?? (stated.day == nil ? "time" : "long")
        guard name == "time" ? stated.seconds != nil : stated.day != nil else {
            throw field.fault("has no \(name == "time" ? "time of day" : "date") to show")
        }
        let zone = stated.offset == nil ? nil : field.conventions.options.timeZone
        var style = (Self.dateStyles.first { $0.key == name }?.value ?? Date.FormatStyle()).locale(locale)
        let date = zone == nil ? stated.wallClock : try field.instant(of: stated, in: .gmt)
        style.timeZone = zone?.corrected(for: date) ?? .gmt
        return style.format(date)
    }
}
