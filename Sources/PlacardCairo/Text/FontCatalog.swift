import CGraphics
import Foundation
import PlacardLayout

/// The fonts that a renderer may use: those of its folders first, then the system's.
final class FontCatalog: @unchecked Sendable {
    let defaultFamily: String
    /// Fontconfig allows threads to share a configuration once it is built.
    let configuration: OpaquePointer?
    let isEmpty: Bool
    private let typefaces: Locked<[String: CairoTypeface]> = Locked([:])

    private static let genericFamilies: Set<String> = ["serif", "sans-serif", "sans", "monospace"]

    init(folders: [URL], defaultFamily: String, usesSystemFonts: Bool) {
        self.defaultFamily = defaultFamily
        let isShared = usesSystemFonts && folders.isEmpty
        configuration =
            isShared
            ? FcConfigReference(nil) : usesSystemFonts ? FcInitLoadConfigAndFonts() : FontRules.makeConfiguration()
        for folder in folders { FcConfigAppFontAddDir(configuration, folder.path) }
        let own = Self.patterns(in: FcConfigGetFonts(configuration, FcSetApplication))
        if !isShared {
            Self.removeFamilies(Set(own.flatMap(Self.families)), from: FcConfigGetFonts(configuration, FcSetSystem))
        }
        isEmpty = own.isEmpty && Self.patterns(in: FcConfigGetFonts(configuration, FcSetSystem)).isEmpty
    }

    deinit { FcConfigDestroy(configuration) }

    func makeCurrent() { FcConfigSetCurrent(configuration) }

    /// A warning if no font belongs to the family.
    func fault(inFamily family: String) -> Diagnostic? {
        guard !isEmpty else {
            return .error(.font, "there is no usable font; install fonts-inter, or put a font file in the fonts folder")
        }
        guard !Self.genericFamilies.contains(family) else { return nil }
        let installed = [FcSetApplication, FcSetSystem].lazy
            .flatMap { Self.patterns(in: FcConfigGetFonts(self.configuration, $0)) }.flatMap(Self.families)
        guard !installed.contains(where: { FcStrCmpIgnoreCase($0, family) == 0 }) else { return nil }
        let hint = family.suggestion(from: Set(installed))
        return .warning(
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

    private static func patterns(in set: UnsafeMutablePointer<FcFontSet>?) -> [OpaquePointer] {
        UnsafeBufferPointer(start: set?.pointee.fonts, count: Int(set?.pointee.nfont ?? 0)).compactMap { $0 }
    }

    private static func families(of pattern: OpaquePointer) -> [String] {
        var names: [String] = []
        while let name = pattern.fontString(FC_FAMILY, at: names.count) { names.append(name) }
        return names
    }

    /// Fontconfig would otherwise prefer the system's copy of a family to the user's.
    private static func removeFamilies(_ names: Set<String>, from set: UnsafeMutablePointer<FcFontSet>?) {
        guard let set, !names.isEmpty else { return }
        let all = patterns(in: set)
        set.pointee.nfont = 0
        for pattern in all {
            if names.contains(pattern.fontString(FC_FAMILY) ?? "") {
                FcPatternDestroy(pattern)
            } else {
                FcFontSetAdd(set, pattern)
            }
        }
    }
}

extension OpaquePointer {
    /// A text property of a Fontconfig pattern.
    func fontString(_ property: String, at index: Int = 0) -> String? {
        var value: UnsafeMutablePointer<FcChar8>?
        return FcPatternGetString(self, property, Int32(index), &value) == FcResultMatch
            ? value.map { String(cString: $0) } : nil
    }
}
