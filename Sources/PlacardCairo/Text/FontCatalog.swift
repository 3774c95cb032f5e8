import CGraphics
import Foundation
import PlacardLayout

/// The fonts that a renderer may use: those of its folders first, then the system's.
final class FontCatalog: @unchecked Sendable {
    let defaultFamily: String
    /// Fontconfig allows threads to share a configuration once it is built.
    let configuration: OpaquePointer?
    let isEmpty: Bool
    /// One for each file in the folders that cannot be used.
    let warnings: [Diagnostic]
    private let typefaces: Locked<[String: CairoTypeface]> = Locked([:])

    private static let genericFamilies: Set<String> = ["serif", "sans-serif", "sans", "monospace"]

    init(folders: [URL], defaultFamily: String, usesSystemFonts: Bool) {
        self.defaultFamily = defaultFamily
        let folders = folders + (usesSystemFonts ? SearchPath.folders("placard/fonts") : []).map { URL(filePath: $0) }
        let isShared = usesSystemFonts && folders.isEmpty
        configuration =
            isShared
            ? FcConfigReference(nil) : usesSystemFonts ? FcInitLoadConfigAndFonts() : FontRules.makeConfiguration()
        let loaded = configuration
        warnings = folders.flatMap { FontFolder.add($0, to: loaded) }
        let own = Set(FontSet(configuration, FcSetApplication).patterns.flatMap(\.fontFamilies))
        let system = FontSet(configuration, FcSetSystem)
        // Fontconfig would otherwise prefer the system's copy of a family to the user's.
        if !isShared, !own.isEmpty { system.remove { own.contains($0.fontString(FC_FAMILY) ?? "") } }
        isEmpty = own.isEmpty && system.patterns.isEmpty
    }

    deinit { FcConfigDestroy(configuration) }

    var files: [String] {
        [FcSetApplication, FcSetSystem].flatMap { FontSet(configuration, $0).patterns.map(\.fontFile) }
    }

    func makeCurrent() { FcConfigSetCurrent(configuration) }

    /// Fontconfig has no generic name for these.
    static let roundedFamilies: [String] = [
        "SF Pro Rounded", "Nunito", "M PLUS Rounded 1c", "Varela Round", "Quicksand",
    ]

    /// A warning if the font that stands for a design is not of that kind.
    static func fault(inDesign design: String, shownBy face: CairoTypeface) -> Diagnostic? {
        var spacing = Int32(0)
        FcPatternGetInteger(face.pattern, FC_SPACING, 0, &spacing)
        let (isMet, package): (Bool, String) =
            switch design {
            case "rounded": (roundedFamilies.contains(face.family), "fonts-quicksand")
            case "monospace": (spacing > 0 || face.family.contains("Mono"), "fonts-dejavu-core")
            default: (face.family != "Inter" && !face.family.contains("Sans"), "fonts-dejavu-core")
            }
        return isMet
            ? nil
            : Diagnostic(
                .font, "there is no \(design) font, so \(face.family) is used; install one, such as \(package)")
    }

    /// A warning if no font belongs to the family, or to any in a list of them.
    func fault(inFamily family: String) -> Diagnostic? {
        guard !isEmpty else {
            return Diagnostic(
                .layout, "there is no usable font; install fonts-inter, or put a font file in the fonts folder")
        }
        let families = family.fontFamilies
        guard Self.genericFamilies.isDisjoint(with: families) else { return nil }
        // As Fontconfig compares them.
        let key: (String) -> String = { $0.lowercased().filter { $0 != " " } }
        let wanted = families.map(key)
        let patterns = [FcSetApplication, FcSetSystem].lazy.flatMap { FontSet(self.configuration, $0).patterns }
        guard !patterns.contains(where: { $0.fontFamilies.contains { wanted.contains(key($0)) } && !$0.isWebFont })
        else {
            return nil
        }
        let hint = family.suggestion(from: Set(patterns.filter { !$0.isWebFont }.flatMap(\.fontFamilies)))
        return Diagnostic(
            .font,
            "font family \(family.quoted) is not found, so another is used"
                + (hint.isEmpty ? "; install it, or add it to the fonts folder" : hint))
    }

    /// One typeface for each font file, whichever thread met it first, so that a PDF embeds it once.
    func typeface(for font: UnsafeMutablePointer<PangoFont>) -> CairoTypeface? {
        CairoTypeface(font).map { found in
            typefaces.withLock { known in
                if let first = known[found.identity] { return first }
                known[found.identity] = found
                return found
            }
        }
    }

}

extension String {
    /// The names in a list such as `Georgia, 'Noto Serif'`.
    var fontFamilies: [String] {
        split(separator: ",").map { $0.trimmingCharacters(in: CharacterSet(charactersIn: " '\"")) }
    }
}
