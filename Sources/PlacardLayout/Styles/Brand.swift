import Foundation

/// What a whole document takes from its maker's house style.
package struct Brand: Hashable, Sendable, EnvironmentKey {
    package static let defaultValue: Brand = Brand()

    /// What `Color.accentColor` is, where no view sets it.
    package var accent: Color?
    /// A picture's name.
    package var logo: String?

    package init(accent: Color? = nil, logo: String? = nil) {
        self.accent = accent
        self.logo = logo
    }
}

extension EnvironmentValues {
    package var brand: Brand {
        get { self[Brand.self] }
        set { self[Brand.self] = newValue }
    }

    /// `nil` where it is the default blue.
    package var chosenAccent: RGBA? {
        guard accent == nil, let color = brand.accent else { return accent }
        // It may itself be made of the default accent.
        var plain = self
        plain.brand.accent = nil
        return color.rgba(in: plain)
    }

    var pageColor: RGBA { Color.page.rgba(in: self) }
}

extension View {
    /// Its text is in the accent, if one has been chosen.
    package func accented() -> some View {
        changingEnvironment { if $0.chosenAccent != nil { $0.foreground = Color.accentText._paint(in: $0) } }
    }
}

extension Color {
    /// Changed as far as it must be for bars and rules of it to show on a light page and on a dark one.
    package var visibleOnAnyPage: Color {
        func shade(_ scheme: ColorScheme, contrast: Double) -> Color {
            var environment = EnvironmentValues()
            environment.colorScheme = scheme
            let own = rgba(in: environment)
            let shown = own.standingOut(from: environment.pageColor, by: contrast)
            return shown == own ? self : Color(shown)
        }
        return Color(light: shade(.light, contrast: 1.25), dark: shade(.dark, contrast: 2.5))
    }
}
