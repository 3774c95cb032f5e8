import CGraphics
import Foundation
import PlacardLayout

/// A message from the painter to the finishing pass, which travels through Cairo as a colour that no page has.
///
/// Cairo's own tags differ between its versions, and it knows neither inks nor other PDFs. Colours come through all of them.
enum Marker: Equatable {
    /// What is drawn from here on belongs to this part of the structure tree.
    case content(Int)
    case artifact
    /// What follows is a group, with markers of its own inside.
    case group
    /// The shape that is filled gives the corners of this picture.
    case picture(Int)
    /// What is painted in this colour is printed in this ink.
    case ink(Int)
    /// The SVG group that it lies in has the blend mode of this number.
    case blend(Int)

    private static let red: Int = 0xA53B
    /// The low four bits of green and all of blue hold the number.
    private static let greens: Int = 0x5C00

    init?(color: [Double]) {
        let channels = color.map { Int((max(0, min(1, $0)) * 65_535).rounded()) }
        guard channels.count == 3, channels[0] == Self.red, channels[1] & 0xFF80 == Self.greens else { return nil }
        let number = (channels[1] & 0xF) << 16 | channels[2]
        let markers: [Marker] = [.content(number), .artifact, .group, .picture(number), .ink(number), .blend(number)]
        guard let marker = markers.dropFirst(channels[1] >> 4 & 7).first else { return nil }
        self = marker
    }

    /// Cairo writes no colour that is in force already, so a `serial` tells two groups in a row apart.
    func select(in context: Context, alpha: Double = 1, serial: Int = 0) {
        let (kind, number) =
            switch self {
            case .content(let number): (0, number)
            case .artifact: (1, 0)
            case .group: (2, serial & 0xFFFF)
            case .picture(let number): (3, number)
            case .ink(let number): (4, number)
            case .blend(let number): (5, number)
            }
        let channels = [Self.red, Self.greens | kind << 4 | number >> 16 & 0xF, number & 0xFFFF].map {
            Double($0) / 65_535
        }
        // Cairo keeps its source if the new one is the same once it is multiplied by its alpha, as two faded inks may be.
        cairo_set_source_rgb(context.cairo, 1, 1, 1)
        cairo_set_source_rgba(context.cairo, channels[0], channels[1], channels[2], alpha)
    }

    /// Fills a speck in the middle of the clip, where Cairo cannot find it needless.
    func send(through context: Context, serial: Int = 0) {
        guard let clip = context.visiblePart(of: CGRect(x: -1e7, y: -1e7, width: 2e7, height: 2e7)) else { return }
        context.saving {
            let middle = context.transform.apply(to: CGPoint(x: clip.midX, y: clip.midY))
            context.transform = .identity
            select(in: context, serial: serial)
            context.add(Path(CGRect(x: middle.x - 0.1, y: middle.y - 0.1, width: 0.2, height: 0.2)))
            cairo_fill(context.cairo)
        }
    }
}
