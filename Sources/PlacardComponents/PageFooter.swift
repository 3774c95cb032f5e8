import Foundation
import PlacardLayout

/// A running footer: the section's title, a credit line, and "n of N".
public struct PageFooter: View, UniformBand {
    @Environment(\.words) private var words: Words
    @Environment(\.sheetScale) private var scale: PageScale
    @Environment(\.showsPageNumbers) private var showsNumbers: Bool
    private let page: PageContext
    private let credit: String?

    /// Makes the footer of a page.
    public init(_ page: PageContext, credit: String? = nil) {
        self.page = page
        self.credit = credit
    }

    public var body: some View {
        HStack(alignment: .firstTextBaseline, spacing: scale(16)) {
            Text([page.label.abridged, credit].compactMap { $0 }.filter { !$0.isEmpty }.joined(separator: "  ·  "))
                .frame(maxWidth: .infinity, alignment: .leading)
            if showsNumbers { Text("\(page.number) \(words.of) \(page.count)").fixedSize() }
        }
        .font(scale.note(8))
        .foregroundColor(.secondary)
        .followingLocale()
    }
}

extension String {
    /// A running title only recalls the one that stands in full on its page.
    fileprivate var abridged: String {
        let line = split(whereSeparator: \.isNewline).joined(separator: " ")
        return line.count > 64 ? line.prefix(60) + "…" : line
    }
}

extension EnvironmentValues {
    private enum PageNumbersKey: EnvironmentKey {
        static let defaultValue: Bool = true
    }

    package var showsPageNumbers: Bool {
        get { self[PageNumbersKey.self] }
        set { self[PageNumbersKey.self] = newValue }
    }
}
