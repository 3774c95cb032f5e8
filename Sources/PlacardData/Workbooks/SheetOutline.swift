import CXML
import Foundation

/// What must be known of a whole sheet before its first row is read.
struct SheetOutline: Sendable {
    /// Rows count from 1, and columns from 0.
    struct Merge: Sendable {
        let rows: ClosedRange<Int>
        let columns: ClosedRange<Int>
    }

    private final class Listener: PartListener {
        var outline: SheetOutline = SheetOutline()
        private var isFormula: Bool = false
        private var isInValue: Bool = false

        func open(_ name: String, _ attributes: pl_xml_attributes) {
            isFormula = name == "f" || isFormula && name != "c"
            isInValue = name == "v"
            guard name == "mergeCell", let corners = attributes["ref"]?.split(separator: ":"), corners.count == 2,
                let top = Int32(corners[0].drop(while: \.isLetter)),
                let bottom = Int32(corners[1].drop(while: \.isLetter)), top <= bottom
            else { return }
            let (left, right) = (RawCell.column(of: String(corners[0])), RawCell.column(of: String(corners[1])))
            guard 0 <= left, left <= right, right < RawCell.mostColumns else { return }
            outline.merges[Int(top), default: []].append(Merge(rows: Int(top)...Int(bottom), columns: left...right))
        }

        func close(_ name: String) { isInValue = false }

        func text(_ bytes: UnsafeBufferPointer<UInt8>) {
            if isFormula, isInValue, !bytes.elementsEqual("0".utf8) { outline.isCalculated = true }
        }
    }

    /// By their first row.
    private(set) var merges: [Int: [Merge]] = [:]
    /// Whether its formulas' results can be trusted.
    private(set) var isCalculated: Bool = false

    static func of(_ sheet: Workbook.Sheet, in workbook: Workbook) throws(Diagnostic) -> SheetOutline {
        if let known = workbook.outlines.withLock({ $0[sheet.path] }) { return known }
        let listener = Listener()
        listener.outline.isCalculated = !workbook.awaitsCalculation
        func open() throws(Diagnostic) -> PartStream? {
            try PartStream(sheet.path, in: workbook.archive, limit: Limits.worksheetBytes)
        }
        var isNeeded = try open()?.mayHave(element: "mergeCell") == true
        if !isNeeded, workbook.awaitsCalculation { isNeeded = try open()?.mayHave(element: "f>") == true }
        if isNeeded, let stream = try open() { while try stream.feed(listener) {} }
        workbook.outlines.withLock { $0[sheet.path] = listener.outline }
        return listener.outline
    }
}
