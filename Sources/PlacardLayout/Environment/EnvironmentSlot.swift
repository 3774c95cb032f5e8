/// Where an `@Environment` property holds its view's surroundings.
///
/// The slots of a copy of the view are filled before its `body` runs, so a closure that captures the view reads the
/// same values wherever and whenever it is called. Swift's reflection can read a property and not write it, and the
/// calls that give a field's offset are private to the runtime. So the slots are found by their mark in the view's bytes,
/// and each find is confirmed through a `Mirror`, once for each type. A box that the property shares with its copies would
/// be plainer, but a view that is used in two places, or on two threads, would then read the other's values.
struct EnvironmentSlot {
    /// Unchecked because one render, on one thread, makes and reads it.
    final class Surroundings: @unchecked Sendable {
        let values: EnvironmentValues
        /// Set when a slot is filled whose object is not there.
        var missingClass: Any.Type?

        init(_ values: EnvironmentValues) { self.values = values }
    }

    private static let word: Int = MemoryLayout<UInt>.size
    private static let markValue: UInt = UInt(truncatingIfNeeded: 0x706C_6163_9E37_79B9 as UInt64)
    private static let offsetsByType: Locked<[ObjectIdentifier: [Int]]> = Locked([:])

    /// For a property that is no part of a struct view, such as a class's: those of the innermost view being resolved.
    @TaskLocal static var ambient: Surroundings?

    private var mark: UInt = markValue
    /// Set in a throwaway copy, to see whether a mark is really a slot's.
    private var probe: UInt = 0
    private var surroundings: Surroundings?
    var requiredClass: Any.Type?

    var values: EnvironmentValues { (surroundings ?? Self.ambient)?.values ?? EnvironmentValues() }

    /// A copy of a view, a modifier, a shape or a layout whose `@Environment` properties read `surroundings`.
    static func filling<Owner>(_ owner: Owner, with surroundings: @autoclosure () -> Surroundings) -> Owner {
        var copy = owner
        guard withUnsafeBytes(of: &copy, { !markOffsets(in: $0).isEmpty }) else { return owner }
        let type = ObjectIdentifier(Owner.self)
        let offsets = offsetsByType.withLock { $0[type] } ?? confirmedOffsets(in: owner)
        let surroundings = surroundings()
        withUnsafeMutableBytes(of: &copy) { bytes in
            for offset in offsets {
                let slot = bytes.baseAddress?.advanced(by: offset).assumingMemoryBound(to: EnvironmentSlot.self)
                slot?.pointee.surroundings = surroundings
                if let type = slot?.pointee.requiredClass, surroundings.values[objectOf: ObjectIdentifier(type)] == nil
                {
                    surroundings.missingClass = type
                }
            }
        }
        return copy
    }

    private static func markOffsets(in bytes: UnsafeRawBufferPointer) -> [Int] {
        stride(from: 0, through: bytes.count - MemoryLayout<EnvironmentSlot>.size, by: word).filter {
            bytes.loadUnaligned(fromByteOffset: $0, as: UInt.self) == markValue
        }
    }

    private static func confirmedOffsets<Owner>(in owner: Owner) -> [Int] {
        let offsets = withUnsafeBytes(of: owner, markOffsets).filter { offset in
            var copy = owner
            let isUnset = withUnsafeBytes(of: &copy) { $0[offset + word..<offset + 2 * word].allSatisfy { $0 == 0 } }
            guard isUnset else { return false }
            withUnsafeMutableBytes(of: &copy) { $0[offset + word] = 1 }
            defer { withUnsafeMutableBytes(of: &copy) { $0[offset + word] = 0 } }
            return showsProbe(copy)
        }
        offsetsByType.withLock { $0[ObjectIdentifier(Owner.self)] = offsets }
        return offsets
    }

    /// Looks only through structs, whose layout is the same in every value, and not into views, which get their own.
    private static func showsProbe(_ value: Any) -> Bool {
        let mirror = Mirror(reflecting: value)
        guard mirror.displayStyle == .struct else { return false }
        return mirror.children.contains { child in
            if type(of: child.value) == EnvironmentSlot.self { return (child.value as? EnvironmentSlot)?.probe != 0 }
            return !(type(of: child.value) is any View.Type) && showsProbe(child.value)
        }
    }
}

extension _ResolveContext {
    /// A copy of a shape or a layout whose `@Environment` properties read the values here. It is `nil`, and an error is
    /// reported, if it lacks an object.
    func installed<Owner>(_ owner: Owner) -> Owner? {
        var surroundings: EnvironmentSlot.Surroundings?
        let filled = EnvironmentSlot.filling(
            owner,
            with: {
                let made = EnvironmentSlot.Surroundings(environment)
                surroundings = made
                return made
            }())
        guard let missing = surroundings?.missingClass else { return filled }
        reportAbsence(of: missing, from: Owner.self)
        return nil
    }

    func reportAbsence(of object: Any.Type, from owner: Any.Type) {
        session.report(
            Diagnostic(
                .layout,
                "the view \(owner) needs an environment object of \(object); give it one with .environmentObject or .environment"
            ))
    }
}
