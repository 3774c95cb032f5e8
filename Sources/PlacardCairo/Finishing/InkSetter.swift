import Foundation
import PlacardLayout

/// Words a page's colours for a press: inks as they were given, and greys on the black plate alone.
final class InkSetter {
    private let inks: [Ink]
    private let file: PDFFile
    private var spotSpaces: [String: PDFObject] = [:]

    init(inks: [Ink], file: PDFFile) {
        self.inks = inks
        self.file = file
    }

    /// What takes the place of an operation that sets a colour; `nil` if that stays RGB, or is another kind of marker.
    func syntax(for operation: ContentScanner.Operation, marker: Marker?, resources: PDFObject) -> String? {
        let isStroke = operation.name.first?.isUppercase == true
        guard let marker else {
            let channels = operation.numbers
            guard let low = channels.min(), let high = channels.max(), high - low <= 0.021 else { return nil }
            return Self.list([0, 0, 0, 1 - (low + high) / 2]) + (isStroke ? " K" : " k")
        }
        guard case .ink(let number) = marker, let ink = inks.dropFirst(number).first else { return nil }
        guard let name = ink.spotName else { return Self.list(ink.process) + (isStroke ? " K" : " k") }
        // A plate has one definition: the first that was given for its name.
        let space =
            spotSpaces[name]
            ?? file.array([
                file.name("Separation"), file.name(name.printable), file.name("DeviceCMYK"),
                file.dictionary("/FunctionType 2 /Domain [0 1] /N 1 /C0 [0 0 0 0] /C1 [\(Self.list(ink.process))]"),
            ]).indirect
        spotSpaces[name] = space
        resources.opening("ColorSpace")["Spot\(space.id)"] = space
        return "/Spot\(space.id) " + (isStroke ? "CS 1 SCN" : "cs 1 scn")
    }

    private static func list(_ numbers: [Double]) -> String {
        numbers.map { PDFStructure.number($0) }.joined(separator: " ")
    }
}
