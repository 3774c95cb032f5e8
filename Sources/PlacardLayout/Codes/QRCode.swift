import Foundation

/// A QR code, drawn as vectors: the largest square that fits, black on white, with its quiet border.
public struct QRCode: View, Sendable {
    /// The white border in modules, as the standard asks.
    private static let quietZone: Int = 4
    private let value: String

    /// Encodes text, such as a web address.
    public init(_ value: String) { self.value = value }

    public var body: some View {
        Primitive.node { context in
            context.session.pictureCount += 1
            let environment = context.environment
            return LeafNode(
                size: { $0.square(ideal: 72) },
                draw: { frame, canvas in
                    guard let modules = canvas.session.codes.modules(for: value) else {
                        let most = value.allSatisfy(\.isASCII) ? "2,331" : "2,330"
                        let fault = value.isEmpty ? "is empty" : "is too long; the most is \(most) bytes"
                        return canvas.session.report(.error(.layout, "the QR code's text \(value.quoted) \(fault)"))
                    }
                    canvas.group(.role(.figure(description: "\(environment.words.qrCode) \(value)", name: ""))) {
                        canvas.add(.fill(frame, with: Color.white._paint(in: environment)))
                        let ink = Color.black._paint(in: environment)
                        canvas.add(.fill(Self.path(of: modules, in: frame), ink, box: frame, isEvenOdd: false))
                    }
                })
        }
    }

    /// One path, so that no seam shows between modules.
    private static func path(of modules: [[Bool]], in frame: CGRect) -> Path {
        let unit = frame.width / CGFloat(modules.count + 2 * quietZone)
        return Path { path in
            for (row, cells) in modules.enumerated() {
                for stretch in cells.split(separator: false) {
                    path.addRect(
                        CGRect(
                            x: frame.minX + CGFloat(stretch.startIndex + quietZone) * unit,
                            y: frame.minY + CGFloat(row + quietZone) * unit, width: CGFloat(stretch.count) * unit,
                            height: unit))
                }
            }
        }
    }
}
