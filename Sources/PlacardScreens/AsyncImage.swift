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
/// one is an error. With no address, it shows its placeholder.
public struct AsyncImage: View {
    private let view: AnyView

    public var body: some View { view }

    public init(url: URL?, scale: CGFloat = 1, @ViewBuilder content: (AsyncImagePhase) -> some View) {
        view = AnyView(content(url.map { .success(Image($0.lastPathComponent)) } ?? .empty))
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
