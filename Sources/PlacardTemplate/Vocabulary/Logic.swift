import Foundation
import PlacardData
import PlacardLayout

extension ElementKind {
    private static let test: Attribute<Condition> = Attribute("test", .condition)
    private static let list: Attribute<FieldExpression> = Attribute("in", .expression)
    private static let itemName: Attribute<String> = Attribute("as", .text)
    private static let indexName: Attribute<String> = Attribute("index", .text)
    private static let time: Attribute<FieldExpression> = Attribute("time", .expression, isInsideLoop: true)

    static let otherwise: ElementKind = ElementKind(name: "Else", content: .views, modifiers: [])

    static let condition: ElementKind = ElementKind(
        name: "If", attributes: [test.erased], required: [test.name], content: .views, slots: [otherwise],
        modifiers: [],
        build: { try branch(at: $0)?.children() })

    static let loop: ElementKind = ElementKind(
        name: "ForEach", attributes: [list.erased, itemName.erased, indexName.erased], required: [list.name],
        content: .views, binds: loopNames,
        build: { bound in
            let items = try items(at: bound)
            return ViewList(try bound.build.repeating(items.count) { AnyView(try row(at: items[$0], position: $0)) })
        })

    static let timeline: ElementKind = ElementKind(
        name: "Timeline", attributes: [list.erased, itemName.erased, indexName.erased, time.erased],
        required: [list.name, time.name],
        content: .views, binds: loopNames, build: timelineView)

    static let namedColor: ElementKind = ElementKind(
        name: "NamedColor", attributes: [name.erased, color.erased, Attribute("dark", .color).erased],
        required: [name.name, color.name], modifiers: [])

    static let part: ElementKind = ElementKind(
        name: "Part", attributes: [name.erased, Attribute("parameters", .text).erased], required: [name.name],
        content: .views, modifiers: [])

    /// The element that a `<Part>` defines.
    static func use(of body: Element, named name: String, parameters: [(name: String, fallback: String?)])
        -> ElementKind
    {
        let attributes = parameters.map { Attribute($0.name, .argument) }
        return ElementKind(
            name: name, attributes: attributes.map(\.erased),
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

    private static func loopNames(_ tag: XMLTag) -> [String] {
        [tag[itemName.name]?.trimmed ?? "item", tag[indexName.name]?.trimmed].compactMap { $0 }
    }

    private static func items(at bound: BoundElement) throws -> [BoundElement] {
        let item = try bound[itemName] ?? "item"
        return try (bound[list]?.value(in: bound.scope).items() ?? []).map { bound.binding(item, to: $0) }
    }

    private static func row(at bound: BoundElement, position: Int) throws -> ViewList {
        try (bound[indexName].map { bound.binding($0, to: bound.scope.operand(.number("\(position + 1)"))) } ?? bound)
            .children()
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
            Event(date: item.date, zone: item.zone, row: try row(at: item.bound, position: position))
        }
        let hasTimes = untimed.count < timed.count
        return Group {
            if hasTimes, let first = untimed.first { FaultView(first.warningOfMidnight(count: untimed.count)) }
            Timeline(events, time: \.date, timeZone: \.zone, showsHours: hasTimes, row: \.row)
        }
    }
}
