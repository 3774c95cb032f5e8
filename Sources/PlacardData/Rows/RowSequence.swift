import Foundation

/// The items of a table, a loop or a chart, which `running` and `previous` go through. It serves one document, on one thread.
package final class RowSequence: @unchecked Sendable {
    /// One use of `running` or `previous`, and the sums that it has reached.
    private final class Track {
        let values: (Int) throws -> Field?
        var tallies: [Int: Tally] = [:]
        var sums: [Value] = []
        var currencies: CurrencyColumn?

        init(values: @escaping (Int) throws -> Field?) { self.values = values }
    }

    package let pass: RowPass
    /// Whether an item's fields go by their bare names.
    private let opensItems: Bool
    private let indexName: String?
    private let findRuns: () throws -> [Int]
    /// For each item, the number of its run and the item before it there.
    private var runs: [(number: Int, earlier: Int?)]?
    private var tracks: [[RowMemory.Identity]: Track] = [:]

    /// `indexName` counts the items from 1. `runs` gives each item a number, which those of one group share.
    package init(
        _ pass: RowPass, opensItems: Bool = true, indexName: String?, runs: @escaping () throws -> [Int] = { [] }
    ) {
        self.pass = pass
        self.opensItems = opensItems
        self.indexName = indexName
        findRuns = runs
    }

    package func scope(at position: Int) throws(Diagnostic) -> Scope {
        let scope = pass.scope.entering(
            try pass.list.item(at: position), of: opensItems ? pass.list : nil, named: pass.alias,
            origin: .item(self, position))
        return indexName.map { scope.binding($0, to: scope.operand(.number("\(position + 1)"))) } ?? scope
    }

    func running(_ function: SequenceFunction, at position: Int, in scope: Scope) throws -> Operand {
        let track = try track(of: function, in: scope)
        if track.sums.isEmpty {
            pass.noteOwnTotal()
            track.currencies = try CurrencyColumn(of: FieldExpression(term: function.argument), in: pass)
        }
        while track.sums.count <= position {
            let run = try run(of: track.sums.count).number
            var tally = track.tallies[run] ?? Tally(.sum)
            if let field = try track.values(track.sums.count) {
                try track.currencies?.admit(field, at: track.sums.count, run: run)
                try tally.add(field)
            }
            track.tallies[run] = tally
            track.sums.append(tally.result(in: scope).value)
        }
        return scope.operand(track.sums[position])
    }

    func previous(_ function: SequenceFunction, at position: Int, in scope: Scope) throws -> Operand {
        let track = try track(of: function, in: scope)
        if let earlier = try run(of: position).earlier, let field = try track.values(earlier) {
            return .field(field)
        }
        var nothing = scope.field(.null)
        nothing.isBeforeFirst = true
        return .field(nothing)
    }

    private func run(of position: Int) throws -> (number: Int, earlier: Int?) {
        if runs == nil {
            var last: [Int: Int] = [:]
            runs = try findRuns().enumerated().map { ($1, last.updateValue($0, forKey: $1)) }
        }
        return runs?.dropFirst(position).first ?? (0, position > 0 ? position - 1 : nil)
    }

    private func track(of function: SequenceFunction, in scope: Scope) throws -> Track {
        let key = [RowMemory.Identity(object: function)] + scope.cellSources.map { RowMemory.Identity(object: $0) }
        if let known = tracks[key] { return known }
        let expression = FieldExpression(term: function.argument)
        if let name = scope.nameOfOuterItem(among: expression.uses) {
            throw Diagnostic(
                .template,
                "\(name.quoted) belongs to an outer loop, and is the same for all these items; put running or previous in a Let of that loop"
            )
        }
        let replay = scope.replay(for: expression.uses)
        let plain =
            opensItems && replay == nil
            ? RowValues(of: expression, in: pass.list) { [unowned self] in try self.scope(at: $0) } : nil
        let track = Track { [unowned self] position in
            if let plain { return try plain.field(at: position) }
            let item = try self.scope(at: position)
            return try (replay.map { try $0(item, position) } ?? item).map { try expression.value(in: $0).field() }
        }
        tracks[key] = track
        return track
    }
}

/// `running(x)` or `previous(x)`. It is a class, so that a sequence can keep its sums for it.
final class SequenceFunction: Sendable {
    enum Kind: String, CaseIterable { case running, previous }

    private let kind: Kind
    let argument: Term

    init(_ kind: Kind, argument: Term) {
        self.kind = kind
        self.argument = argument
    }

    var uses: [NameUse] { argument.uses + [.position] }

    func value(in scope: Scope) throws -> Operand {
        guard let (sequence, position) = scope.place else {
            throw Diagnostic(
                .template,
                "\(kind.rawValue) is for the items of a Table, a ForEach or a Chart; it cannot stand outside them, in a Field, in where or sortBy, or inside a total"
            )
        }
        return kind == .running
            ? try sequence.running(self, at: position, in: scope) : try sequence.previous(self, at: position, in: scope)
    }
}
