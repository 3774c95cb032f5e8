import CGraphics
import Foundation
import PlacardLayout

/// Unpacks WOFF and WOFF2, which FreeType reads and HarfBuzz does not.
enum WebFont {
    private static let copies: FontCopies = FontCopies()

    /// The path of a plain copy in memory.
    static func unpacked(_ path: String) -> String? { copies.path(ofCopyOf: path) { tables(of: path) } }

    private static func tables(of path: String) -> [UInt8]? {
        var library: FT_Library?
        var face: FT_Face?
        var count = FT_ULong(0)
        guard FT_Init_FreeType(&library) == 0 else { return nil }
        defer { FT_Done_FreeType(library) }
        // The tag 0 stands for the whole font.
        guard FT_New_Face(library, path, 0, &face) == 0, FT_Load_Sfnt_Table(face, 0, 0, nil, &count) == 0 else {
            return nil
        }
        var bytes = [UInt8](repeating: 0, count: Int(count))
        return FT_Load_Sfnt_Table(face, 0, 0, &bytes, &count) == 0 ? bytes : nil
    }

}
