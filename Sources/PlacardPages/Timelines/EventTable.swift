import Foundation
import PlacardComponents
import PlacardLayout

/// The rows of any table, each with a time.
public struct EventTable: Sendable {
    /// One row.
    public struct Event: Sendable {
        /// When it happens.
        public var time: Date
        /// The zone in which its time is shown.
        public var timeZone: TimeZone
        /// A text for each column.
        public var cells: [String]

        /// Describes a row.
        public init(time: Date, timeZone: TimeZone = .gmt, cells: [String]) {
            self.time = time
            self.timeZone = timeZone
            self.cells = cells
        }
    }

    /// The columns' names. The one called `status` is shown as a ``StatusCapsule``.
    public var columns: [String]
    /// The rows, in any order.
    public var events: [Event]
    /// `false` for times of day with no date.
    package var hasDates: Bool = true
    /// `false` for dates with no time of day.
    package var hasTimes: Bool = true
    /// What its reader was unsure of, for the sheet to report.
    package var faults: [Diagnostic] = []

    /// Describes a table.
    public init(columns: [String], events: [Event]) {
        self.columns = columns
        self.events = events
    }
}
