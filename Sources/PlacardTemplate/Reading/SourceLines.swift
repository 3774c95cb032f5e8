import Foundation

/// Finds the lines of a tag's parts. libxml2 numbers a whole tag by the line on which it ends.
struct SourceLines {
    private let lines: [Substring]

    init(_ data: Data) {
        lines = String(decoding: data, as: UTF8.self).split(omittingEmptySubsequences: false) {
            $0 == "\n" || $0 == "\r\n"
        }
    }

    /// The last line up to `end` that has `text` in it, looking no further back than a long tag would reach.
    func line(of text: String, upTo end: Int) -> Int {
        guard end <= lines.count, lines[max(0, end - 1)].utf8.count < 1000 else { return end }
        return stride(from: end, to: max(0, end - 30), by: -1).first { lines[$0 - 1].contains(text) } ?? end
    }

    /// Text in pieces that each lie on one line, except that an expression stays whole.
    static func pieces(of text: String, from start: Int) -> [(text: String, line: Int)] {
        var pieces: [(text: String, line: Int)] = []
        var isInExpression = false
        for (offset, line) in text.split(separator: "\n", omittingEmptySubsequences: false).enumerated() {
            if isInExpression {
                pieces[pieces.count - 1].text += "\n" + line
            } else {
                pieces.append(((offset == 0 ? "" : "\n") + line, start + offset))
            }
            let opening = line.range(of: "{{", options: .backwards)
            let closing = line.range(of: "}}", options: .backwards)
            isInExpression =
                closing.map { closing in opening.map { $0.lowerBound > closing.lowerBound } ?? false }
                ?? (isInExpression || opening != nil)
        }
        return pieces
    }
}
