import PlacardCore

/// A name that an expression takes from its surroundings.
package struct NameUse: Sendable {
    package let name: String
    /// The name with the members that follow it.
    let path: Term
    /// Whether a point or a bracket follows it. A name that the template gave then wins over an item's field.
    package var isContainer: Bool = false
    /// Whether it stands where a bare name is first an item's field.
    package var isOfItem: Bool = false
    /// Whether it is a stretch of a formula, which counts only if the data has such a name.
    package var isOptional: Bool = false
    /// The stretches that it is part of. If the data has one, this name is not needed.
    package var alternatives: [String] = []
    /// The longest of them that looks like one word, as `km/h` does.
    package var word: String?
    /// What is wrong with the expression as a formula, if it is not this name.
    package var doubt: Diagnostic?
}

extension Array where Element == NameUse {
    package var ofItems: [NameUse] { changed { $0.isOfItem = true } }

    func changed(_ change: (inout NameUse) -> Void) -> [NameUse] {
        map { use in
            var use = use
            change(&use)
            return use
        }
    }
}
