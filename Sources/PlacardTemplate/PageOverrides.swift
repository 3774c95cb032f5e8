import PlacardLayout

/// What a command line may lay over a template's own page.
package struct PageOverrides: Sendable {
    package var size: PageSize?
    package var isLandscape: Bool
    package var margins: EdgeInsets?
    package var credit: String?
    /// Whether the user gave the title of a document of all the records, which otherwise comes from the file's name.
    package var isTitleStated: Bool = false

    package init(size: PageSize? = nil, isLandscape: Bool = false, margins: EdgeInsets? = nil, credit: String? = nil) {
        self.size = size
        self.isLandscape = isLandscape
        self.margins = margins
        self.credit = credit
    }
}
