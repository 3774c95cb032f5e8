/// Remembers values by their keys. Once it is full it starts anew, which bounds its memory and follows data that drifts.
@usableFromInline package struct Memo<Key: Hashable, Value> {
    @usableFromInline let capacity: Int
    @usableFromInline var values: [Key: Value] = [:]

    package init(capacity: Int) { self.capacity = capacity }

    /// Inlined, so that other modules need not hash through a witness table.
    @inlinable
    package mutating func value<Failure>(for key: Key, make: () throws(Failure) -> Value) throws(Failure) -> Value {
        if let known = values[key] { return known }
        let value = try make()
        if values.count >= capacity { values.removeAll(keepingCapacity: true) }
        values[key] = value
        return value
    }
}

extension Memo: Sendable where Key: Sendable, Value: Sendable {}
