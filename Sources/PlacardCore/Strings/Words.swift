/// The fixed words of the built-in pages. Change them through the environment's `words`.
public struct Words: Hashable, Sendable {
    /// Before a mission's number, where it has no name.
    public var apollo: String = "Apollo"
    /// Before the launch date.
    public var launched: String = "Launched"
    /// Above a mission's description.
    public var highlights: String = "Mission Highlights"
    /// Above the portraits.
    public var crew: String = "Crew"
    /// The roles that are marked, with commas between them.
    public var commander: String = "Commander, Command Pilot"
    /// The first column of the detail row.
    public var size: String = "Size"
    /// The second column of the detail row.
    public var price: String = "Price"
    /// The third column of the detail row.
    public var elevation: String = "Elevation"
    /// The fourth column of the detail row.
    public var snow: String = "Snow"
    /// The first size.
    public var small: String = "Small"
    /// The second size, and before a report's average.
    public var average: String = "Average"
    /// The third size.
    public var large: String = "Large"
    /// Repeated to show a price.
    public var currency: String = "$"
    /// After an elevation.
    public var meters: String = "m"
    /// After a depth of snow.
    public var centimeters: String = "cm"
    /// After an elevation in feet.
    public var feet: String = "ft"
    /// After a depth of snow in inches.
    public var inches: String = "in"
    /// Above a resort's facilities.
    public var facilities: String = "Facilities"
    /// Before a photo's credit.
    public var photo: String = "Photo:"
    /// In place of a long stretch of empty hours.
    public var noEvents: String = "No events"
    /// Above a book's contents.
    public var contents: String = "Contents"
    /// Between a page's number and the number of pages.
    public var of: String = "of"

    /// Before the totals of a table's group.
    public var subtotal: String = "Subtotal"
    /// Before the totals of a table.
    public var total: String = "Total"
    /// Before the sums so far, at the foot of a page.
    public var carriedForward: String = "Carried forward"
    /// Before the sums so far, at the top of a page.
    public var broughtForward: String = "Brought forward"
    /// After the heading of a group that began on an earlier page.
    public var continued: String = "continued"
    /// After the number 1, in the heading of a group.
    public var row: String = "row"
    /// After any other number there.
    public var rows: String = "rows"
    /// In place of the rows of an empty table.
    public var noRows: String = "No rows"
    /// The heading of the group whose key is empty.
    public var noValue: String = "None"
    /// Before an average.
    public var averageMark: String = "avg."
    /// Before a least value.
    public var minMark: String = "min."
    /// Before a greatest value.
    public var maxMark: String = "max."
    /// Before a count.
    public var countMark: String = "count"

    /// In place of a chart that has no values.
    public var noData: String = "No data"
    /// In a chart's title, between what is measured and what it is measured against.
    public var by: String = "by"
    /// In a chart's title, before the number of bars that it keeps.
    public var top: String = "top"
    /// In a chart's title, where its dates are gathered by the hour.
    public var hour: String = "hour"
    /// The same, by the day.
    public var day: String = "day"
    /// The same, by the month.
    public var month: String = "month"

    /// The same, by the year.
    public var year: String = "year"
    /// The slice of a pie for all that its `limit` leaves out.
    public var other: String = "Other"
    /// After the number of rows that a report lacks, because they could not be read.
    public var leftOut: String = "left out"
    /// For readers, before an astronaut's name.
    public var portraitOf: String = "Portrait of"
    /// For readers, before a mission's name.
    public var badgeOf: String = "Badge of"
    /// For readers, before a resort's name.
    public var photoOf: String = "Photo of"
    /// For readers, before what a code holds.
    public var qrCode: String = "QR code:"
    /// The same for a barcode.
    public var barcode: String = "Barcode:"
    /// For readers, before a chart's values.
    public var chart: String = "Chart:"

    /// Makes the English words.
    public init() {}

    /// Each under the name by which `--set` knows it.
    package static var keyPaths: KeyValuePairs<String, WritableKeyPath<Words, String>> {
        [
            "apollo": \.apollo, "launched": \.launched, "highlights": \.highlights, "crew": \.crew,
            "commander": \.commander, "size": \.size, "price": \.price, "elevation": \.elevation, "snow": \.snow,
            "small": \.small, "average": \.average, "large": \.large, "currency": \.currency, "meters": \.meters,
            "centimeters": \.centimeters, "feet": \.feet, "inches": \.inches, "facilities": \.facilities,
            "photo": \.photo, "noEvents": \.noEvents, "contents": \.contents, "of": \.of,
            "subtotal": \.subtotal, "total": \.total, "carriedForward": \.carriedForward,
            "broughtForward": \.broughtForward, "continued": \.continued, "row": \.row, "rows": \.rows,
            "noRows": \.noRows, "noValue": \.noValue, "averageMark": \.averageMark, "minMark": \.minMark,
            "maxMark": \.maxMark, "countMark": \.countMark, "noData": \.noData, "by": \.by, "top": \.top,
            "hour": \.hour, "day": \.day, "month": \.month, "year": \.year, "other": \.other, "leftOut": \.leftOut,
            "portraitOf": \.portraitOf, "badgeOf": \.badgeOf,
            "photoOf": \.photoOf, "qrCode": \.qrCode, "chart": \.chart, "barcode": \.barcode,
        ]
    }

}
