import Foundation
import PlacardLayout

/// Its content at the moment of rendering.
public struct TimelineView: View {
    /// The moment.
    public struct Context {
        public let date: Date
    }

    private let view: AnyView

    public var body: some View { view }

    public init(_ schedule: TimelineSchedule, @ViewBuilder content: (Context) -> some View) {
        view = AnyView(content(Context(date: .now)))
    }
}

/// When a screen would be drawn again.
@nonexhaustive public enum TimelineSchedule: Sendable {
    case animation, everyMinute

    public static func periodic(from startDate: Date, by interval: TimeInterval) -> TimelineSchedule {
        .animation
    }
    public static func animation(minimumInterval: Double? = nil, paused: Bool = false) -> TimelineSchedule {
        .animation
    }
}
