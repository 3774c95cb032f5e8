import Foundation
import PlacardLayout

/// Turns one view into a file, under the name that SwiftUI has for that. For many views, keep a ``Renderer``.
public final class ImageRenderer<Content: View> {
    /// The view.
    public var content: Content
    /// The size that the view is offered. The file has the size that it takes.
    public var proposedSize: ProposedViewSize = .unspecified
    /// Pixels to the point.
    public var scale: CGFloat = 1
    /// Whether the page's ground is drawn. It always is in a JPEG and in a PDF.
    public var isOpaque: Bool = false
    /// The locale, the colour scheme and the rest.
    public var options: RenderOptions = RenderOptions()
    /// The warnings of the last render.
    public private(set) var diagnostics: [Diagnostic] = []
    private let renderer: Renderer

    /// Pictures, asset catalogs and fonts come from the folders of `renderer`.
    public init(content: Content, renderer: Renderer = Renderer()) {
        self.content = content
        self.renderer = renderer
    }

    /// The view as a PNG.
    public func pngData() throws -> Data { try data(as: .png) }

    /// The view as a PDF of one page.
    public func pdfData() throws -> Data { try data(as: .pdf) }

    /// The view in any format.
    public func data(as format: OutputFormat) throws -> Data {
        var options = options
        options.isTransparent = !isOpaque && format != .jpeg && format != .pdf
        let document = Document.cropped(width: proposedSize.width, height: proposedSize.height) { content }
        let rendering = try renderer.only(renderer.pages(of: document, as: format, scale: scale, options: options))
        diagnostics = rendering.diagnostics
        return rendering.data
    }
}
