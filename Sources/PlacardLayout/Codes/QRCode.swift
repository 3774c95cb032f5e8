import Foundation

/// A QR code, drawn as vectors: the largest square that fits, black on white, with its quiet border.
///
/// One that would not scan is an error.
public struct QRCode: View, Sendable {
    /// The white border in modules, as the standard asks.
    private static let quietZone: Int = 4
    /// In points: a quarter of a millimetre, which common scanners resolve.
    private static let leastModule: CGFloat = 0.25 * 72 / 25.4

    private let value: String

    /// Encodes text, such as a web address.
    public init(_ value: String) { self.value = value }

    public var body: some View {
        Primitive { context, nodes in
            context.pass.findings.pictureCount += 1
            Drawing(
                size: { $0.square(ideal: 72) },
                draw: { frame, pen in
                    do throws(Diagnostic) {
                        draw(try modules(by: context.session.codes), in: frame, with: pen)
                    } catch {
                        pen.report(Diagnostic(.code, "\(name) \(error.message)"))
                    }
                }
            )._resolve(in: context, into: &nodes)
        }
    }

    private var name: String { "the QR code \(value.quoted)" }

    private func modules(by encoder: any CodeEncoder) throws(Diagnostic) -> [[Bool]] {
        try value.checkIsWholeForCode()
        guard let modules = encoder.modules(for: value) else {
            throw Diagnostic(.code, "is too long; the most is \(value.allSatisfy(\.isASCII) ? "2,331" : "2,330") bytes")
        }
        return modules
    }

    private func draw(_ modules: [[Bool]], in frame: CGRect, with pen: Pen) {
        let side = CGFloat(modules.count + 2 * Self.quietZone)
        let module = frame.width / side
        let grid = ModuleGrid(
            module: module, leastModule: Self.leastModule, name: name, clearArea: frame.grown(by: -3 * module),
            extent: (side, side))
        pen.describing("\(pen.environment.words.qrCode) \(value)") {
            pen.fill(Path(frame), with: Color.white, box: frame)
            pen.aligning(to: grid) { pen.fill(Self.path(of: modules, in: frame), with: Color.black, box: frame) }
        }
    }

    /// One path, so that no seam shows between modules.
    private static func path(of modules: [[Bool]], in frame: CGRect) -> Path {
        let unit = frame.width / CGFloat(modules.count + 2 * quietZone)
        return Path { path in
            for (row, cells) in modules.enumerated() {
                for run in cells.split(separator: false) {
                    path.addRect(
                        CGRect(
                            x: frame.minX + CGFloat(run.startIndex + quietZone) * unit,
                            y: frame.minY + CGFloat(row + quietZone) * unit, width: CGFloat(run.count) * unit,
                            height: unit))
                }
            }
        }
    }
}
