/// How a pass of layout ended.
package enum Settling<Assumption, Result> {
    /// What it assumed of the pages is true of them.
    case settled(Result)
    /// It must run again, with what it has learned.
    case again(Assumption)
}

/// The one loop for whatever depends on pages that are yet to be laid out: a document's colour scheme, its orientation
/// and its contents, and the length of a book's contents.
package func settle<Assumption, Result>(
    from first: Assumption, pass: (Assumption) throws -> Settling<Assumption, Result>
) throws(Diagnostic) -> Result {
    // A colour scheme and a turned page take one more pass each, and contents take two.
    let mostPasses = 8
    var assumption = first
    for _ in 0..<mostPasses {
        do {
            switch try pass(assumption) {
            case .settled(let result): return result
            case .again(let learned): assumption = learned
            }
        } catch { throw .wrapping(error) }
    }
    throw Diagnostic(.layout, "the page numbers do not settle; a view must be the same each time that it is made")
}
