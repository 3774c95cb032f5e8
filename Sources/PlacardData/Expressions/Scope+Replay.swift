import Foundation

/// Makes the names that an expression sees once more, for another item of the same list.
extension Scope {
    /// How a name came by its value.
    package enum Origin: Sendable {
        case given
        case item(RowSequence, Int)
        /// A `<Let>`.
        case definition(Source)
        /// A cross-tab's cell.
        case cell(Source)
    }

    /// Works a value out for any item. It serves one document, on one thread, and must hold no scope of an item.
    package final class Source: @unchecked Sendable {
        /// Those of the amounts that a `<Let>` is computed from.
        package var currencies: [StatedCurrency]?
        fileprivate let uses: () -> [NameUse]
        fileprivate let value: (Scope, _ position: Int) throws -> Operand?

        package init(
            uses: @escaping () -> [NameUse] = { [] }, value: @escaping (Scope, _ position: Int) throws -> Operand?
        ) {
            self.uses = uses
            self.value = value
        }
    }

    /// The item in hand, unless the innermost list is only passed over, as by a total.
    var place: (sequence: RowSequence, position: Int)? {
        for frame in frames {
            if case .item(let sequence, let position) = frame.origin { return (sequence, position) }
            if case .given = frame.origin, frame.list != nil { return nil }
        }
        return nil
    }

    /// The innermost item, if it is a row of a file.
    package var itemInHand: Field? {
        guard let (sequence, position) = place, case .field(let item)? = try? sequence.pass.list.item(at: position),
            item.line != nil
        else { return nil }
        return item
    }

    /// These tell one column of a cross-tab from another.
    var cellSources: [Source] {
        framesInItem.compactMap { if case .cell(let source) = $0.origin { source } else { nil } }
    }

    /// Adds to another item's scope what these uses need of this one; `nil` if they need nothing. Its result is `nil` for a cell with no rows.
    func replay(for uses: [NameUse]) -> ((Scope, _ position: Int) throws -> Scope?)? {
        var needed = Set(uses.map(\.name))
        var steps: [(name: String?, list: RowList?, origin: Origin, source: Source)] = []
        for frame in framesInItem {
            switch frame.origin {
            case .cell(let source): steps.append((frame.name, frame.list, frame.origin, source))
            case .definition(let source) where needed.contains(frame.name ?? ""):
                needed.formUnion(source.uses().map(\.name))
                steps.append((frame.name, nil, frame.origin, source))
            default: break
            }
        }
        guard !steps.isEmpty else { return nil }
        return { scope, position in
            var scope = scope
            for step in steps.reversed() {
                guard let value = try step.source.value(scope, position) else { return nil }
                scope = scope.entering(value, of: step.list, named: step.name, origin: step.origin)
            }
            return scope
        }
    }

    /// One of these names, if they all come from the items of outer loops, and none from the item in hand.
    func nameOfOuterItem(among uses: [NameUse]) -> String? {
        let outer = Array(frames.dropFirst(framesInItem.count + 1))
        guard let outermost = outer.lastIndex(where: { if case .item = $0.origin { true } else { false } }) else {
            return nil
        }
        let names = uses.filter { !$0.isOptional }.map(\.name)
        let gives: (Frame, String) -> Bool = { $0.name == $1 || $0.list?.hasField($1) == true }
        let areOuter = names.allSatisfy { name in
            !frames.prefix(framesInItem.count + 1).contains { gives($0, name) }
                && outer[...outermost].contains { gives($0, name) }
        }
        return areOuter ? names.first : nil
    }

    private var framesInItem: [Frame] { frames.prefix { if case .item = $0.origin { false } else { true } } }
}
