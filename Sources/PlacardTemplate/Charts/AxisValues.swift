import Foundation
import PlacardCharts
import PlacardData
import PlacardLayout

/// The fields that a chart's marks put on one axis, which together settle whether it has numbers, dates or categories.
struct AxisValues {
    private(set) var form: Field.Form = .words
    /// The sign that its numbers are written with.
    private(set) var unit: Quantity.Unit?
    /// Whether its categories are formatted dates, such as months.
    private(set) var isSequence: Bool = false
    /// The share of its values that are numbers.
    let numberShare: Double
    private let fields: [Field]

    init(_ all: [Field]) {
        let forms = all.map(\.form)
        fields = forms.contains(.nothing) ? zip(all, forms).filter { $1 != .nothing }.map(\.0) : all
        numberShare = fields.isEmpty ? 1 : Double(forms.count { $0 == .number }) / Double(fields.count)
        isSequence =
            fields.contains { $0.line == nil && $0.unformatted.form == .date }
            && fields.allSatisfy { $0.unformatted.form == .date }
        // A formatted date is its text, since `March` says less than the day that it was made from.
        if !isSequence {
            form = numberShare == 1 ? .number : 2 * forms.count { $0 == .date } > fields.count ? .date : .words
        }
    }

    /// Whether it has only whole numbers that could all be years.
    var holdsYears: Bool {
        let years = fields.compactMap { (try? $0.text()).flatMap { Int($0) } }.filter((1900...2100).contains)
        return years.count == fields.count && years.count > 1
    }

    /// Settles that it holds amounts. One that is no number is then an error with its line.
    mutating func requireNumbers() throws {
        form = .number
        isSequence = false
        var tally = Tally(.sum)
        for field in fields { try tally.add(field) }
        unit = fields.lazy.compactMap { try? $0.quantity()?.unit }.first
    }

    mutating func takeAsCategories() { form = .words }

    func datum(of field: Field, in scope: Scope) throws -> _Datum {
        switch form {
        case .number: _Datum(try field.amount().map { .number($0.number.nearestDouble) } ?? .missing)
        case .date: _Datum(try field.shownDate().map { .date($0) } ?? .missing)
        case .words, .nothing: _Datum(.category(try field.shownText(in: scope.locale)))
        }
    }
}
