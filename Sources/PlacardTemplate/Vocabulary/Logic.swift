import Foundation
import PlacardComponents
import PlacardData
import PlacardLayout

extension ElementKind {
    private static let test: Attribute<Condition> = Attribute("test", .condition)
    private static let time: Attribute<FieldExpression> = Attribute("time", .expression, sight: .loop)
    static let givenName: Attribute<String> = Attribute("name", .word)
    static let givenValue: Attribute<FieldExpression> = Attribute("value", .formula)

    static let otherwise: ElementKind = ElementKind(name: "Else", content: .views, modifiers: [])

    static let condition: ElementKind = ElementKind(
        name: "If", attributes: [test], required: [test.name], content: .views, slots: [otherwise],
        modifiers: [],
        build: { try branch(at: $0)?.children() })

    static let loop: ElementKind = ElementKind(
        name: "ForEach", attributes: Rows.all, required: [Rows.list.name], content: .views, binds: loopNames,

        build: { bound in
            let items = try rounds(of: bound)
            return ViewList(try bound.build.repeating(items.count) { AnyView(try items[$0].children()) })
        })

    static let timeline: ElementKind = ElementKind(
        name: "Timeline",
        attributes: [Rows.list, Rows.alias, Rows.index, time, Rows.filter],
        required: [Rows.list.name, time.name], content: .views, binds: loopNames, build: timelineView)

    /// It shows nothing. Its parent names its value for the elements that follow.
    static let definition: ElementKind = ElementKind(
        name: "Let", attributes: [givenName, givenValue] + Rows.query,
        required: [givenName.name, givenValue.name],
        modifiers: [])

    private static let demand: Attribute<Condition> = Attribute("test", .filter)
    private static let message: Attribute<Interpolation> = Attribute("message", .argument)
    static let requirement: ElementKind = ElementKind(
        name: "Require", attributes: [demand, message], required: [demand.name], modifiers: [])

    static let source: Attribute<String> = Attribute("src", .word(expecting: "a file's path"))
    static let include: ElementKind = ElementKind(
        name: "Include", attributes: [source], required: [source.name], modifiers: [])

    static let fieldName: Attribute<String> = Attribute("name", .word(expecting: "a field's name"))
    static let fieldType: Attribute<FieldDefinition.Kind> = Attribute(
        "type", .named(FieldDefinition.Kind.allCases.map { ($0.rawValue, $0) }))
    static let fieldValue: Attribute<FieldExpression> = Attribute("value", .formula, sight: .item)
    static let fieldDefault: Attribute<String> = Attribute("default", .text)
    static let field: ElementKind = ElementKind(
        name: "Field", attributes: [fieldName, fieldValue, fieldType, fieldDefault], required: [fieldName.name],
        modifiers: [])

    static let darkColor: Attribute<Color> = Attribute("dark", .color)
    static let namedColor: ElementKind = ElementKind(
        name: "NamedColor", attributes: [name, color, darkColor],
        required: [name.name, color.name], modifiers: [])

    static let part: ElementKind = ElementKind(
        name: "Part", attributes: [name, Attribute("parameters", .text)], required: [name.name],
        content: .views, modifiers: [])

    /// The element that a `<Part>` defines.
    static func use(of body: Element, named name: String, parameters: [(name: String, fallback: String?)])
        -> ElementKind
    {
        let attributes = parameters.map { Attribute($0.name, .argument) }
        return ElementKind(
            name: name, attributes: attributes,
            required: parameters.filter { $0.fallback == nil }.map(\.name), definition: [body],
            build: { bound in
                var inner = try bound.child(body)
                inner.scope = bound.scope.outermost
                for (attribute, parameter) in zip(attributes, parameters) {
                    inner = inner.binding(
                        parameter.name,
                        to: try bound[attribute]?.value(in: bound.scope)
                            ?? bound.scope.operand(.text(parameter.fallback ?? "")))
                }
                return try inner.view()
            })
    }

    /// The `<If>` itself, its `<Else>`, or neither.
    static func branch(at bound: BoundElement) throws -> BoundElement? {
        try bound[test]?.holds(in: bound.scope) == true ? bound : bound.slot(otherwise)
    }

    /// What a `<Let>` names.
    static func definition(at bound: BoundElement) throws -> (name: String, value: Operand)? {
        guard let name = try bound[givenName], let expression = try bound[givenValue] else { return nil }
        guard Rows.query.contains(where: { bound.element.settings[$0.name] != nil }) else {
            return (name, try expression.value(in: bound.scope))
        }
        return (name, .table(try bound.chosenItems(of: RowPass(expression.rows(in: bound.scope), in: bound.scope))))
    }

    static func checkRequirement(at bound: BoundElement) throws {
        guard let test = try bound[demand], try !test.holds(in: bound.scope) else { return }
        let text =
            try bound[message]?.text(in: bound.scope).printable ?? "this is required, and does not hold: \(test.text)"
        throw bound.scope.itemInHand?.fault(text) ?? Diagnostic(.data, text)
    }

    /// A `<ForEach>` with each of its items.
    static func rounds(of bound: BoundElement) throws -> [BoundElement] {
        guard let pass = try bound.rowPass(alias: bound[Rows.alias] ?? "item") else { return [] }
        let list = try bound.chosenItems(of: pass)
        let sequence = RowSequence(pass.over(list), opensItems: list.holdsGroups, indexName: try bound[Rows.index])
        var bound = bound
        bound.loops.append(pass.over(list))
        return try (0..<list.count).map { position in
            var item = bound
            item.scope = try sequence.scope(at: position)
            return item
        }
    }

    private static func loopNames(_ tag: XMLTag) -> [String] {
        Rows.givenNames(tag) + (tag[Rows.alias.name] == nil ? ["item"] : [])
    }

    private static func timelineView(at bound: BoundElement) throws -> any View {
        struct Event {
            let date: Date
            let zone: TimeZone
            let row: ViewList
        }
        var untimed: [Field] = []
        let timed = try rounds(of: bound).compactMap { item -> (bound: BoundElement, date: Date, zone: TimeZone)? in
            guard let field = try item[time]?.value(in: item.scope).field() else { return nil }
            guard let stated = try field.statedTime() else {
                throw field.fault("is empty, and every event needs a time")
            }
            let zone =
                field.conventions.options.timeZone ?? stated.offset.flatMap(TimeZone.init(secondsFromGMT:)) ?? .gmt
            if stated.seconds == nil { untimed.append(field) }
            return (item, try field.instant(of: stated, in: zone), zone)
        }
        // Sorted here too, so that `index` counts in the order shown.
        let events = try timed.sorted { $0.date < $1.date }.enumerated().map { position, item in
            Event(date: item.date, zone: item.zone, row: try item.bound.numbered(position).children())
        }
        let hasTimes = untimed.count < timed.count
        return Group {
            if hasTimes, let first = untimed.first { FaultView(first.faultOfMidnight(count: untimed.count)) }
            Timeline(events, time: \.date, timeZone: \.zone, showsHours: hasTimes, row: \.row)
        }
    }
}
