import Foundation
import PlacardData

/// What a ``Template`` can see beside the record in hand.
public struct TemplateData: Sendable {
    package let globals: Scope.Globals

    /// Gathers a template's data.
    ///
    /// - Parameters:
    ///   - sample: Records that show which fields the data has. One of those fields that a record lacks counts as
    ///     empty; any other name is a mistake.
    ///   - values: Texts by name, which win over a record's fields.
    ///   - tables: Other records by a name, reached as `{{name[id].field}}`.
    ///   - locale: How the formatters write numbers, dates and lists. If `nil`, as the sample was read.
    public init(
        sample: [Record] = [], values: [String: String] = [:], tables: [String: [Record]] = [:],
        locale: Locale? = nil
    ) {
        var options = sample.first?.conventions.options ?? ReadingOptions()
        options.pageLocale = locale ?? options.wordLocale
        options.locale = nil
        globals = Scope.Globals(sample: sample, values: values, tables: tables, options: options)
    }

    package init(_ globals: Scope.Globals) { self.globals = globals }
}
