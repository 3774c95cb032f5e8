import Foundation
import PlacardLayout

/// The fonts, pictures and caches behind a renderer. Any number of threads may use it at once.
package final class Backend: Sendable {
    /// What one thread needs for itself. Handed from thread to thread, but never used by two.
    private final class Workspace: @unchecked Sendable {
        let shaper: PangoShaper
        let faces: PrivateFaces = PrivateFaces()
        lazy var masks: GlyphMasks = GlyphMasks()

        init(catalog: FontCatalog) { shaper = PangoShaper(catalog: catalog) }
    }

    package let pictures: PictureLibrary
    private let cache: PictureCache = PictureCache()
    private let makeCatalog: @Sendable () -> FontCatalog
    private let catalog: Locked<FontCatalog?> = Locked(nil)
    private let idle: Locked<[Workspace]> = Locked([])

    package init(pictureFolders: [URL], fontFolders: [URL], fontFamily: String, usesSystemFonts: Bool) {
        pictures = PictureLibrary(folders: pictureFolders, cache: cache)
        makeCatalog = { FontCatalog(folders: fontFolders, defaultFamily: fontFamily, usesSystemFonts: usesSystemFonts) }
    }

    /// Makes this renderer's fonts the whole process's, for a program that has only the one. Text in SVG pictures
    /// then sees them too, and Pango does not load the system's configuration a second time.
    package func shareFontsWithProcess() { loadedCatalog.makeCurrent() }

    /// One for each file in the font folders that cannot be used.
    package var fontWarnings: [Diagnostic] { loadedCatalog.warnings }

    /// Lends a session for layout. Nothing that holds on to it may outlive `work`; pages do not.
    package func withSession<Result, Failure>(locale: Locale, _ work: (LayoutSession) throws(Failure) -> Result)
        throws(Failure) -> Result
    {
        try withWorkspace { workspace throws(Failure) in
            let language = locale.identifier.replacing("_", with: "-")
            workspace.shaper.language = language
            let pictures = PictureLibrary.InLanguage(library: pictures, language: language)
            return try work(LayoutSession(shaper: workspace.shaper, pictures: pictures, codes: QREncoder()))
        }
    }

    /// The pages with their pictures as a PDF or an SVG stores them, and a warning for each that is too coarse.
    package func embedding(_ pages: [Page], dpi: CGFloat) throws(Diagnostic) -> (pages: [Page], warnings: [Diagnostic])
    {
        try PictureEmbedder(cache: cache, dpi: dpi).embedding(pages)
    }

    /// Throws if a JPEG that a PDF or an SVG would take undecoded is damaged inside, and warns if it may be.
    package func checkUndecodedPictures(on pages: [Page]) throws(Diagnostic) -> [Diagnostic] {
        var warnings: [Diagnostic] = []
        for file in PictureUse.all(on: pages).map(\.file) where file.isPortable {
            let pixel = try cache.value(for: "checked \(file.identity)") { () throws(Diagnostic) in
                (try file.bitmap(size: PixelSize(1, 1)), 1024)
            }
            warnings += file.warnings(about: pixel)
        }
        return warnings
    }

    /// A whole PDF. Its arguments are those of ``PDFWriter``.
    package func pdf(of pages: [Page], title: String?, titles: [String], options: PDFOptions) throws(Diagnostic) -> Data
    {
        try withWorkspace { workspace throws(Diagnostic) in
            let output = HeldOutput()
            let writer = try PDFWriter(
                title: title, titles: titles, options: options, faces: workspace.faces, output: output)
            for page in pages { try writer.add(page) }
            try writer.finish()
            return output.data
        }
    }

    /// The first two pages of a PDF.
    package func letterhead(at url: URL) throws(Diagnostic) -> (pages: [any Picture], warnings: [Diagnostic]) {
        let first = try pictures.page(0, ofPDFAt: url.path, name: url.relativePath)
        let pages =
            first.pageCount > 1 ? [first, try pictures.page(1, ofPDFAt: url.path, name: url.relativePath)] : [first]
        return (pages, pages.compactMap(\.warning))
    }

    /// `scale` is pixels to the point.
    package func png(of page: Page, scale: CGFloat, isTransparent: Bool) throws(Diagnostic) -> (
        data: Data, warnings: [Diagnostic]
    ) {
        try withWriter { writer throws(Diagnostic) in
            let data = try writer.encode(page, scale: scale, isTransparent: isTransparent) {
                bitmap throws(CodecFailure) in
                try bitmap.png(dpi: scale * 72)
            }
            return (data, writer.painter.warnings)
        }
    }

    /// A small JPEG of the page, whose longer side has `side` pixels.
    package func thumbnail(of page: Page, side: CGFloat) throws(Diagnostic) -> Data {
        try withWriter { writer throws(Diagnostic) in
            let scale = side / max(1, page.size.width, page.size.height)
            return try writer.encode(page, scale: scale, isTransparent: false) { bitmap throws(CodecFailure) in
                try bitmap.jpeg()
            }
        }
    }

    private func withWriter<Result>(_ work: (PNGWriter) throws(Diagnostic) -> Result) throws(Diagnostic) -> Result {
        try withWorkspace { workspace throws(Diagnostic) in
            try work(PNGWriter(painter: RasterPainter(cache: cache, masks: workspace.masks)))
        }
    }

    private func withWorkspace<Result, Failure>(_ work: (Workspace) throws(Failure) -> Result) throws(Failure) -> Result
    {
        let workspace = idle.withLock { $0.popLast() } ?? Workspace(catalog: loadedCatalog)
        defer { idle.withLock { $0.append(workspace) } }
        return try work(workspace)
    }

    private var loadedCatalog: FontCatalog {
        catalog.withLock { catalog in
            let loaded = catalog ?? makeCatalog()
            catalog = loaded
            return loaded
        }
    }
}
