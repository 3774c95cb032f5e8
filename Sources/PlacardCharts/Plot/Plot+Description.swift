import Foundation
import PlacardLayout

extension Plot {
    /// More values than these are too many to listen to.
    private static let mostSpoken: Int = 24

    /// For a reader who cannot see it: each value or, of many, the first, the least, the greatest and the last.
    func description(settings: ChartSettings, in environment: EnvironmentValues) -> String {
        let words = environment.words
        let hasLines = items.contains { $0.mark.kind == .line }
        let told = items.lazy.filter { !$0.mark.isMissing && !(hasLines && $0.mark.kind == .area) }
        func text(_ position: Position?) -> String? {
            position.map { [$0.start, $0.end].compactMap { $0?.spoken(in: environment) }.joined(separator: " – ") }
        }
        func entry(_ item: Item) -> String {
            let place = [
                item.mark.styleKey ?? item.mark.symbolKey ?? item.mark.positionKey, text(item.mark[item.baseAxis]),
            ].compactMap { $0 }
            return [place.joined(separator: ", "), text(item.mark[item.valueAxis]) ?? ""].filter { !$0.isEmpty }.joined(
                separator: ": ")
        }
        let names = [settings.y.title ?? y.label, settings.x.title ?? x.label]
        let titles = (told.first?.valueAxis == .horizontal ? names.reversed() : names).filter { !$0.isEmpty }.joined(
            separator: ", ")
        let opening = words.chart + (titles.isEmpty ? " " : " \(titles). ")
        let count = told.count
        guard let first = told.first, let last = told.last else { return opening + words.noData }
        guard count > Self.mostSpoken else { return opening + told.map(entry).joined(separator: "; ") }
        let isLess: (Item, Item) -> Bool = {
            $0.mark[$0.valueAxis]?.start.number ?? 0 < $1.mark[$1.valueAxis]?.start.number ?? 0
        }
        let extremes = [(words.minMark, told.min(by: isLess)), (words.maxMark, told.max(by: isLess))].map {
            "\($0) \(entry($1 ?? first))"
        }
        return opening + "\(entry(first)) … \(entry(last)); " + extremes.joined(separator: "; ")
            + "; \(words.countMark) \(count)"
    }
}

extension _Datum {
    fileprivate func spoken(in environment: EnvironmentValues) -> String {
        switch value {
        case .missing, .category: return name
        case .number(let number):
            let style = FloatingPointFormatStyle<Double>.number
            return style.precision(abs(number) < 1 ? .significantDigits(1...3) : .fractionLength(0...2)).format(
                number, in: environment)
        case .date(let date):
            let isMidnight =
                (date.timeIntervalSinceReferenceDate + Double(environment.timeZone.systemOffset(at: date))).remainder(
                    dividingBy: 86_400) == 0
            return Date.FormatStyle(date: .long, time: isMidnight ? .omitted : .shortened).format(date, in: environment)
        }
    }
}
