import CGraphics
import Foundation
import PlacardLayout

/// Draws display lists, for every format. It never measures.
struct Painter {
    /// Pixels to the em of a colour emoji in a PDF or an SVG; about what its font holds.
    private static let emojiPixels: CGFloat = 128
    /// The resolution of an SVG picture's blurs and shadows there, and the most pixels on their side.
    private static let filterDPI: CGFloat = 288
    private static let largestFilterSide: CGFloat = 2400

    let context: Context
    /// Set when the surface is made of pixels.
    var raster: RasterPainter?
    /// Set when the surface is a PDF.
    var structure: PDFStructure?
    var faces: PrivateFaces?
    /// Unset inside a group, where Cairo would lose its tags and links.
    var takesTags: Bool = true
    /// By which text is faded, where that spares a group.
    var textOpacity: Double = 1

    private var cairo: OpaquePointer? { context.cairo }

    func paint(_ page: Page) throws(Diagnostic) {
        try paint(page.items)
        try cairo_status(cairo).check()
    }

    func paint(_ items: [DisplayItem]) throws(Diagnostic) {
        var rest = items[...]
        while let item = rest.first {
            if case .group(.role(.line), _) = item, takesTags, let structure, structure.tree == nil {
                try paintLines(from: &rest, structure: structure)
                continue
            }
            rest.removeFirst()
            switch item {
            case .fill(let path, let style, let box, let isEvenOdd):
                if case .solid(let color) = style.paint, color.alpha == 0 { continue }
                structure?.willDraw(text: false)
                setSource(style, box: box)
                cairo_set_fill_rule(cairo, isEvenOdd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING)
                context.add(raster?.snapping(path, in: context) ?? path)
                cairo_fill(cairo)
            case .stroke(let path, let style, let box, let line):
                structure?.willDraw(text: false)
                setSource(style, box: box)
                stroke(raster?.snapping(path, outset: line.lineWidth / 2, in: context) ?? path, line)
            case .glyphs(let run):
                try draw(run)
            case .picture(let picture, let frame):
                guard frame.width > 0.001, frame.height > 0.001, (frame.width * frame.height).isFinite else { continue }
                structure?.willDraw(text: false)
                try context.saving { () throws(Diagnostic) in try draw(picture, in: frame) }
            case .group(let effect, let members):
                try paint(members, with: effect)
            case .link(let frame, let target):
                guard takesTags, let structure, let shown = context.visiblePart(of: frame) else { continue }
                structure.addLink(to: target, frame: context.transform.bounds(of: shown))
            case .anchor(let anchor, let point):
                if takesTags { structure?.addAnchor(anchor, at: context.transform.apply(to: point)) }
            case .fault: break
            }
        }
    }

    private func paint(_ members: [DisplayItem], with effect: Effect) throws(Diagnostic) {
        switch effect {
        case .clip(let path, _):
            try context.saving { () throws(Diagnostic) in
                context.add(raster?.snapping(path, in: context) ?? path)
                cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_WINDING)
                cairo_clip(cairo)
                try isolating(isGroup: false) { () throws(Diagnostic) in try paint(members) }
            }
        case .transform(let transform):
            try context.saving { () throws(Diagnostic) in
                context.transform = transform.then(context.transform)
                try paint(members)
            }
        case .modules(let grid):
            try context.saving { () throws(Diagnostic) in
                if case .fill(_, _, let frame, _)? = members.first { raster?.align(grid, in: frame, context: context) }
                try paint(members)
            }
        case .opacity(let opacity) where structure != nil && members.holdsTextAlone:
            var faded = self
            faded.textOpacity *= opacity
            try faded.paint(members)
        case .opacity(let opacity): try paintGroup(members) { cairo_paint_with_alpha(cairo, opacity) }
        case .shadow(let color, let radius, let offset):
            try paintShadow(of: members, color: color, radius: radius, offset: offset)
            try paint(members)
        case .blur(let radius): try paintPixels(of: members, blur: radius, matrix: nil)
        case .recolor(let matrix): try paintPixels(of: members, blur: 0, matrix: matrix)
        case .blend(let mode) where context.isSVG: try paintForSVG(members, blending: mode)
        case .blend(let mode):
            try paintGroup(members) {
                cairo_set_operator(cairo, mode.cairoOperator)
                cairo_paint(cairo)
            }
        case .mask:
            try paintGroup(Array(members.dropFirst())) { () throws(Diagnostic) in
                cairo_push_group(cairo)
                try Painter(context: context, raster: raster, faces: faces).paint(Array(members.prefix(1)))
                context.markCorners(of: members.inkBounds)
                let mask = cairo_pop_group(cairo)
                cairo_mask(cairo, mask)
                cairo_pattern_destroy(mask)
            }
        case .role(.line(let columns)) where takesTags:
            guard let structure else { return try paint(members) }
            try structure.playing(.line(columns: columns)) { () throws(Diagnostic) in try paintText(of: [members]) }
        case .role(let role):
            guard takesTags, let structure else { return try paint(members) }
            guard role == .link else {
                return try structure.playing(role) { () throws(Diagnostic) in try paint(members) }
            }
            guard case .link(let frame, let target)? = members.last, let shown = context.visiblePart(of: frame) else {
                return try paint(members)
            }
            try structure.linking(
                to: target, frame: context.transform.bounds(of: shown), text: structure.tree == nil ? "" : members.text
            ) {
                () throws(Diagnostic) in try paint(Array(members.dropLast()))
            }
        }
    }

    /// Cairo would turn the whole page into pixels. So the group is painted normally, with a marker that ``SVGWriter`` turns
    /// into a style. It is clipped inside, since a clip around it would keep it from blending.
    private func paintForSVG(_ members: [DisplayItem], blending mode: BlendMode) throws(Diagnostic) {
        try context.saving { () throws(Diagnostic) in
            cairo_push_group(cairo)
            try paint(members)
            Marker.blend(BlendMode.allCases.firstIndex(of: mode) ?? 0).send(through: context)
            cairo_pop_group_to_source(cairo)
            cairo_reset_clip(cairo)
            cairo_paint(cairo)
        }
    }

    /// `composite` paints the group, which is then the source.
    private func paintGroup(_ members: [DisplayItem], composite: () throws(Diagnostic) -> Void) throws(Diagnostic) {
        var inner = self
        inner.takesTags = takesTags && structure?.tree != nil
        func draw() throws(Diagnostic) {
            try context.saving { () throws(Diagnostic) in
                cairo_push_group(cairo)
                try inner.paint(members)
                cairo_pop_group_to_source(cairo)
                try composite()
            }
        }
        guard takesTags, let structure, structure.tree == nil else { return try isolating(isGroup: true, draw: draw) }
        // Cairo can tag a group only as a whole.
        if members.text.isEmpty { try draw() } else { try structure.playing(.paragraph, draw: draw) }
        try paint(members.marks)
    }

    private func isolating(isGroup: Bool, draw: () throws(Diagnostic) -> Void) throws(Diagnostic) {
        if let structure { try structure.isolating(isGroup: isGroup, draw: draw) } else { try draw() }
    }

    func setSource(_ style: ResolvedStyle, box: CGRect) {
        guard case .solid(let color) = style.paint, let marker = structure?.marker(for: color) else {
            return context.setSource(textOpacity < 1 ? style.faded(to: textOpacity) : style, box: box)
        }
        marker.select(in: context, alpha: color.alpha * textOpacity)
    }

    private func stroke(_ path: Path, _ line: StrokeStyle) {
        let dashes = line.dash.allSatisfy { $0 >= 0 } && line.dash.reduce(0, +) >= 0.1 ? line.dash.map(\.native) : []
        cairo_set_line_width(cairo, line.lineWidth)
        cairo_set_line_cap(
            cairo,
            line.lineCap == .round
                ? CAIRO_LINE_CAP_ROUND : line.lineCap == .square ? CAIRO_LINE_CAP_SQUARE : CAIRO_LINE_CAP_BUTT)
        cairo_set_line_join(
            cairo,
            line.lineJoin == .round
                ? CAIRO_LINE_JOIN_ROUND : line.lineJoin == .bevel ? CAIRO_LINE_JOIN_BEVEL : CAIRO_LINE_JOIN_MITER)
        cairo_set_dash(cairo, dashes, Int32(dashes.count), line.dashPhase)
        context.add(path)
        cairo_stroke(cairo)
    }

    private func draw(_ run: GlyphRun) throws(Diagnostic) {
        guard let typeface = run.typeface as? CairoTypeface else { return }
        guard raster == nil, typeface.hasColor else {
            structure?.willDraw(text: true)
            setSource(run.style, box: run.box)
            if raster?.draw(run, in: context) != true { show(structure == nil ? run : run.spaced, in: typeface) }
            return
        }
        guard takesTags, let structure, structure.tree != nil else { return try drawInColor(run, typeface: typeface) }
        try structure.playing(.spoken(run.text)) { () throws(Diagnostic) in
            structure.willDraw(text: true)
            try drawInColor(run, typeface: typeface)
        }
    }

    private func drawInColor(_ run: GlyphRun, typeface: CairoTypeface) throws(Diagnostic) {
        let advance = run.placedGlyphs.reduce(run.origin.x) { max($0, $1.x) } - run.origin.x
        let frame = CGRect(origin: run.origin, size: CGSize(width: advance, height: 0))
            .insetBy(dx: -2 * run.size, dy: -2 * run.size)
        try context.drawEnlarged(by: Self.emojiPixels / run.size, in: frame) { enlarged throws(Diagnostic) in
            enlarged.setSource(run.style, box: run.box)
            Painter(context: enlarged).show(run, in: typeface)
        }
    }

    private func show(_ run: GlyphRun, in typeface: CairoTypeface) {
        GlyphBatch(run, typeface: typeface, capacity: run.clusters.count).show(in: context, faces: faces)
    }

    private func draw(_ picture: any Picture, in frame: CGRect) throws(Diagnostic) {
        if let embedded = picture as? EmbeddedPicture {
            guard let raster else { return try embedded.draw(in: frame, context: context, isPDF: faces != nil) }
            embedded.clipToWhatIsKept(in: frame, context: context)
            try raster.draw(embedded.file, in: frame, context: context)
        } else if let page = picture as? PDFPicture {
            if let structure { structure.place(page, in: frame) } else { try draw(page.drawing(), in: frame) }
        } else if let file = picture as? PictureFile {
            if let raster { return try raster.draw(file, in: frame, context: context) }
            guard let svg = file.svg else { return }
            let factor = min(Self.filterDPI / 72, Self.largestFilterSide / max(frame.width, frame.height))
            // Cairo leaves out the shapes that lie wholly outside a clip.
            guard let shown = context.visiblePart(of: frame) else { return }
            let isWhole = shown.holds(frame, slack: 0.5)
            try context.drawEnlarged(by: factor, in: isWhole ? frame : shown, identity: isWhole ? file.identity : nil) {
                enlarged throws(Diagnostic) in
                enlarged.transform = file.orientation.map(from: file.storedSize, to: frame).then(enlarged.transform)
                try file.naming { () throws(CodecFailure) in try svg.draw(in: enlarged) }
            }
        }
    }
}
