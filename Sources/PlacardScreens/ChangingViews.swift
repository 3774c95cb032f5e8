import Foundation
import PlacardLayout

/// How far a picture has come.
@nonexhaustive public enum AsyncImagePhase {
    case empty
    case success(Image)
    case failure(any Error)

    public var image: Image? { if case .success(let image) = self { image } else { nil } }
    public var error: (any Error)? { if case .failure(let error) = self { error } else { nil } }
}

/// A picture at an address. Placard fetches nothing: it takes the file of that name from the picture folders, and a missing
/// one is a warning. With no address, it shows its placeholder.
public struct AsyncImage: View {
    public let body: AnyView

    public init(url: URL?, scale: CGFloat = 1, @ViewBuilder content: (AsyncImagePhase) -> some View) {
        body = AnyView(content(url.map { .success(Image($0.lastPathComponent)) } ?? .empty))
    }

    public init(
        url: URL?, scale: CGFloat = 1, @ViewBuilder content: (Image) -> some View,
        @ViewBuilder placeholder: () -> some View
    ) {
        self.init(url: url) { (phase: AsyncImagePhase) in
            if let image = phase.image { content(image) } else { placeholder() }
        }
    }

    public init(url: URL?, scale: CGFloat = 1) {
        self.init(url: url, content: { $0 }, placeholder: { Color.separator })
    }
}

/// Its content at the moment of rendering.
public struct TimelineView: View {
    /// The moment.
    public struct Context {
        public let date: Date
    }

    public let body: AnyView

    public init(_ schedule: TimelineSchedule, @ViewBuilder content: (Context) -> some View) {
        body = AnyView(content(Context(date: .now)))
    }
}

/// When a screen would be drawn again.
public struct TimelineSchedule: Equatable, Sendable {
    public static let animation: TimelineSchedule = TimelineSchedule()
    public static let everyMinute: TimelineSchedule = TimelineSchedule()

    public static func periodic(from startDate: Date, by interval: TimeInterval) -> TimelineSchedule {
        TimelineSchedule()
    }
    public static func animation(minimumInterval: Double? = nil, paused: Bool = false) -> TimelineSchedule {
        TimelineSchedule()
    }
}

extension String {
    /// The string itself. Placard translates nothing.
    public init(localized key: String, table: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil) {
        self = key
    }
}

/// A string that would be translated.
public typealias LocalizedStringResource = LocalizedStringKey
