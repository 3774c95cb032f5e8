import Foundation

/// `concat(a, b)`: some lists as one. It is a class, so that a list can remember the result.
final class Concatenation: Sendable {
    private let lists: [Term]

    init(_ lists: [Term]) { self.lists = lists }

    var uses: [NameUse] { lists.flatMap(\.uses) }

    func value(in scope: Scope) throws -> Operand {
        let parts = try lists.map { try scope.rows(of: scope.listed($0)) }
        try scope.sharedWork.visit(parts.count)
        // Second tables are joined once for a batch, so that the result keeps its indexes.
        let shared = scope.globals.values.values.compactMap { if case .table(let table) = $0 { table } else { nil } }
        guard parts.allSatisfy({ part in shared.contains { $0 === part } }) else {
            try scope.sharedWork.visit(parts.reduce(0) { $0 + $1.count })
            return .table(try RowList(joining: parts))
        }
        let others = parts.map { RowMemory.Input.number("\(ObjectIdentifier($0))") }
        return .table(
            try scope.globals.memory.answer(to: self, given: others, in: scope) { _ in try RowList(joining: parts) })
    }
}
