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
            let items = try items(at: bound)
            return ViewList(try bound.build.repeating(items.count) { AnyView(try items[$0].numbered($0).children()) })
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

    private static func loopNames(_ tag: XMLTag) -> [String] {
        Rows.givenNames(tag) + (tag[Rows.alias.name] == nil ? ["item"] : [])
    }

    private static func items(at bound: BoundElement) throws -> [BoundElement] {
        let alias = try bound[Rows.alias] ?? "item"
        guard let list = try bound.rowPass(alias: alias).map(bound.chosenItems) else { return [] }

        return try (0..<list.count).map { position in
            var item = bound
            item.scope = bound.scope.entering(
                try list.item(at: position), of: list.holdsGroups ? list : nil, named: alias)
            return item
        }
    }

    private static func timelineView(at bound: BoundElement) throws -> any View {
        struct Event {
            let date: Date
            let zone: TimeZone
            let row: ViewList
        }
        var untimed: [Field] = []
        let timed = try items(at: bound).compactMap { item -> (bound: BoundElement, date: Date, zone: TimeZone)? in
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
