/// What `placard` can be asked to do.
package enum Command: String, CaseIterable, Sendable {
    case missions, astronauts, resorts, timeline, table, render, new

    package var operands: [String] {
        switch self {
        case .new: ["FOLDER"]
        case .render: ["TEMPLATE", "DATA"]
        default: ["DATA"]
        }
    }
}
