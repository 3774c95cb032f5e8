import PlacardCore

/// Operands with signs between them. Any stretch of it may instead be a field's name, as `km/h` is.
struct Formula: Sendable {
    struct Stretch: Sendable {
        let operands: ClosedRange<Int>
        let path: Term
        /// The path's names that have signs in them.
        let names: [String]

        /// Whether it has only hyphens and slashes, with no space beside them.
        var looksLikeWord: Bool {
            names.allSatisfy { name in
                !name.contains { $0 == "+" || $0 == "*" }
                    && name.split(omittingEmptySubsequences: false) { $0 == "-" || $0 == "/" }
                        .allSatisfy { !$0.isEmpty && $0 == $0.trimmed }
            }
        }
    }

    let operands: [Term]
    let operations: [Operation]
    /// The longest first.
    let stretches: [Stretch]

    var uses: [NameUse] {
        let own = operands.indices.flatMap { index in
            let covering = stretches.filter { $0.operands.contains(index) }
            return operands[index].uses.changed { use in
                use.alternatives += covering.flatMap(\.names)
                use.word = use.word ?? covering.first(where: \.looksLikeWord)?.names.first
            }
        }
        return own + stretches.flatMap { $0.path.uses.changed { $0.isOptional = true } }
    }

    func value(in scope: Scope) throws -> Operand {
        do { return try computed(in: scope) } catch let fault as Diagnostic where fault.kind == .template {
            // The sample may lack a field that this record has.
            guard let whole = stretches.first, whole.operands.count == operands.count,
                let value = try? scope.value(of: whole.path)
            else { throw fault }
            return value
        }
    }

    private func computed(in scope: Scope) throws -> Operand {
        var next = 0
        func operand() throws -> Operand {
            let stretch = stretches.first { $0.operands.lowerBound == next && isName($0, in: scope) }
            defer { next = (stretch?.operands.upperBound ?? next) + 1 }
            return try scope.value(of: stretch?.path ?? operands[next])
        }
        func product() throws -> Operand {
            var result = try operand()
            while next < operands.count, operations[next - 1].bindsTightly {
                result = try apply(operations[next - 1], result, operand(), in: scope)
            }
            return result
        }
        var result = try product()
        while next < operands.count { result = try apply(operations[next - 1], result, product(), in: scope) }
        return result
    }

    /// Names match whatever their punctuation, but `price * 2` must not become a column `price2`.
    private func isName(_ stretch: Stretch, in scope: Scope) -> Bool {
        switch stretch.names.map(scope.likeness).min() ?? .none {
        case .none: false
        case .exact: true
        case .loose:
            stretch.looksLikeWord
                || operands[stretch.operands].contains { $0.pathNames.contains { scope.likeness(of: $0) == .none } }
        }
    }

    private func apply(_ operation: Operation, _ left: Operand, _ right: Operand, in scope: Scope) throws -> Operand {
        let first = try left.field()
        let second = try right.field()
        let place = first.line == nil ? second : first
        let quantities = (try first.amount(), try second.amount())
        guard let one = quantities.0, let other = quantities.1 else {
            var empty = (quantities.0 == nil ? first : second).holding(.null)
            let filled = quantities.0 != nil ? first : quantities.1 != nil ? second : nil
            empty.hasEmptiedFormula = first.hasEmptiedFormula || second.hasEmptiedFormula || filled?.line != nil
            return .field(empty)
        }
        guard operation != .divide || other.number != .zero else {
            throw (second.line == nil ? first : second).fault(
                "this divides by zero; leave such rows out with where, or test for them with If")
        }
        if operation != .multiply, let conflict = other.conflict(with: one) { throw place.fault(conflict) }
        return .field(try place.holding(result: one.applying(operation, other)))
    }
}
