import Foundation
import PlacardComponents
import PlacardLayout

/// The logo on a white plate, on which it shows over any photo.
struct LogoPlate: View {
    @Environment(\.brand) private var brand: Brand
    @Environment(\.pageScale) private var scale: PageScale

    var body: some View {
        if brand.logo != nil {
            Fitted(bounds: CGSize(width: scale(96), height: scale(28))) { Logo().environment(\.colorScheme, .light) }
                .padding(scale(6)).background(Color.white, in: .rect(cornerRadius: scale(7)))
        }
    }
}
