/// A list with the surroundings in which expressions go through it.
package struct RowPass {
    package let list: RowList
    package var scope: Scope
    /// What each item is called, besides its bare fields.
    package let alias: String?

    /// Without an `alias`, only plain items get a name, which is `item`.
    package init(_ list: RowList, in scope: Scope, alias: String? = nil) {
        self.list = list
        self.scope = scope
        self.scope.wantsList = false
        self.alias = alias ?? (list.isPlain ? "item" : nil)
    }

    package func scope(at position: Int) throws(Diagnostic) -> Scope {
        scope.entering(try list.item(at: position), of: list, named: alias)
    }

    package func over(_ other: RowList) -> RowPass { RowPass(other, in: scope, alias: alias) }

    package func values(of expression: FieldExpression) -> RowValues {
        RowValues(of: expression, in: list) { try scope(at: $0) }
    }

    /// For one pass over the rows, which counts against the document's bound.
    func visiting(_ term: Term) throws -> RowValues {
        try scope.sharedWork.visit(list.count)
        return values(of: FieldExpression(term: term))
    }

    /// The positions of the items that pass.
    func positions(where test: Test) throws -> [Int] {
        if list.count > 0, test.comparisons.contains(where: comparesFieldWithItself) { throw Comparison.sameSides }
        let candidates = try self.candidates(for: test) ?? Array(0..<list.count)
        try scope.sharedWork.visit(candidates.count)
        return try candidates.filter { try test.holds(in: scope(at: $0)) }
    }

    /// Works something out once for each set of values that it takes from outside the list.
    func remembering<Answer: Sendable>(
        _ expression: any AnyObject & Sendable, uses: [NameUse], find: (RowPass) throws -> Answer
    ) throws -> Answer {
        guard list.count >= RowList.fewestRemembered else { return try find(self) }
        var inputs: [RowMemory.Input] = []
        for use in uses where !belongsToItem(use) {
            guard let input = input(for: use) else { return try find(self) }
            inputs.append(input)
        }
        return try list.memory.answer(to: expression, given: inputs, in: scope) {
            try find(RowPass(list, in: $0, alias: alias))
        }
    }

    /// As `item.id == id` does.
    private func comparesFieldWithItself(_ comparison: Comparison) -> Bool {
        let keys = [(comparison.left, comparison.leftUses), (comparison.right, comparison.rightUses)].compactMap {
            term, uses -> String? in
            guard uses.count == 1, belongsToItem(uses[0]), let last = term.pathNames.last else { return nil }
            return term.pathNames.count == (uses[0].name == alias && uses[0].isContainer ? 2 : 1) ? last.fieldKey : nil
        }
        return keys.count == 2 && keys[0] == keys[1] && list.fieldNames.count { $0.fieldKey == keys[0] } == 1
    }

    private func belongsToItem(_ use: NameUse) -> Bool {
        use.name == alias
            || list.hasField(use.name) && !scope.prefersDefinition(use.name, to: list)
                && !(use.isContainer && scope.givenValue(named: use.name) != nil)
    }

    /// `nil` for a value that cannot be told from another.
    private func input(for use: NameUse) -> RowMemory.Input? {
        guard use.isContainer || (try? scope.existingValue(named: use.name)) != nil,
            let value = try? use.isContainer ? scope.container(use.path) : scope.value(of: use.path)
        else { return .absent }
        switch value {
        case .table(let list): return .object(RowMemory.Identity(object: list))
        case .group(let group): return .object(RowMemory.Identity(object: group))
        case .field(let field):
            let file = RowMemory.Identity(object: field.conventions)
            switch field.value {
            case .null: return .absent
            case .text(let text): return .cell(text, isNumeral: false, file: file, place: field.place)
            case .number(let text): return .cell(text, isNumeral: true, file: file, place: field.place)
            case .computed(let quantity):
                return .number(quantity.plainText + quantity.number.rounded(places: 60).description)
            case .cell(let cell): return .object(RowMemory.Identity(object: cell))
            case .list, .object, .derived: return nil
            }
        }
    }

    /// The only items that can pass, where the test matches them against a value from outside; `nil` for all.
    private func candidates(for test: Test) throws -> [Int]? {
        guard list.count >= RowList.fewestRemembered else { return nil }
        switch test {
        case .alone, .not: return nil
        case .all(let tests):
            return try tests.compactMap(candidates).min { $0.count < $1.count }
        case .any(let tests):
            let parts = try tests.compactMap(candidates)
            return parts.count == tests.count ? Set(parts.joined()).sorted() : nil
        case .comparison(let comparison):
            let sides = [(comparison.left, comparison.leftUses), (comparison.right, comparison.rightUses)]
            let own = sides.filter { $0.1.contains(where: belongsToItem) }
            // A literal is asked for once, and one pass answers that sooner than an index is built.
            guard comparison.asksForEqual, own.count == 1,
                let outer = sides.first(where: { !$0.1.isEmpty && !$0.1.contains(where: belongsToItem) }),
                let wanted = try? scope.value(of: outer.0).field(),
                // A date in doubt is read like the cell that it meets, which an index cannot do.
                wanted.timeParts == nil || (try? wanted.statedTime()) != nil
            else { return nil }
            let index = try remembering(comparison, uses: own[0].1) { pass in
                // An earlier part of the test may guard against a row for which this side fails.
                (try? pass.visiting(own[0].0).distinct()).map(EqualityIndex.init)
            }
            return index?.candidates(for: wanted)
        }
    }
}
