import Foundation

/// The word across a page that is written in spite of a fault. It is faint enough for a code to scan through it.
struct DraftMark: View {
    let page: CGSize

    var body: some View {
        let size = min(5000, max(1, min(0.17 * hypot(page.width, page.height), 0.5 * min(page.width, page.height))))
        Text(verbatim: "DRAFT").font(.system(size: size, weight: .bold)).tracking(0.06 * size)
            .foregroundColor(Color(hex: 0xE5261F, opacity: 0.22)).fixedSize()
            .rotationEffect(.radians(-atan2(page.height, page.width).native))
            .frame(width: page.width, height: page.height)
    }
}
