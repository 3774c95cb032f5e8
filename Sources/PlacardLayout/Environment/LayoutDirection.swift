import Foundation

/// The side from which views and text run.
public enum LayoutDirection: Hashable, Sendable {
    /// Leading is on the left.
    case leftToRight
    /// Leading is on the right.
    case rightToLeft

    /// That of a locale's script.
    public init(_ locale: Locale) {
        self = Self.byLocale.withLock { known in
            if let direction = known[locale.identifier] { return direction }
            let direction: LayoutDirection =
                locale.language.characterDirection == .rightToLeft ? .rightToLeft : .leftToRight
            known[locale.identifier] = direction
            return direction
        }
    }

    /// Asking ICU would take a hundredth of a card's time.
    private static let byLocale: Locked<[String: LayoutDirection]> = Locked([:])
}

extension EnvironmentValues {
    /// The side from which views run. Once it is set, paragraphs run from there too, whatever their first word.
    public var layoutDirection: LayoutDirection {
        get { statedDirection ?? .leftToRight }
        set { statedDirection = newValue }
    }

    /// Layout counts from the leading edge, and this turns its places round as they become boxes.
    var isMirrored: Bool { statedDirection == .rightToLeft }

    fileprivate mutating func followLocale() {
        if statedDirection == nil, LayoutDirection(locale) == .rightToLeft { statedDirection = .rightToLeft }
    }
}

extension View {
    /// Runs from the right if the locale does, unless a direction is set.
    package func followingLocale() -> some View { changingEnvironment { $0.followLocale() } }
}

extension Document {
    /// Runs from the right if the locale does, unless a direction is set.
    package func followingLocale() -> Document {
        var document = self
        document.changeEnvironment = { environment in
            changeEnvironment(&environment)
            environment.followLocale()
        }
        return document
    }
}

extension Unicode.Scalar {
    /// By the blocks that Unicode keeps for such scripts.
    var isRightToLeft: Bool {
        switch value {
        case 0x0590...0x08FF, 0x200F, 0xFB1D...0xFDFF, 0xFE70...0xFEFC, 0x10800...0x10FFF, 0x1E800...0x1EFFF: true
        default: false
        }
    }
}

extension String {
    package var startsFromRight: Bool { unicodeScalars.first(where: \.properties.isAlphabetic)?.isRightToLeft == true }
}

extension Locale {
    /// With the space after it.
    package var comma: String {
        switch identifier.prefix(while: \.isLowercase) {
        case "ar", "ckb", "fa", "ps", "sd", "ug", "ur": "، "
        case "ja": "、"
        case "zh": "，"
        default: ", "
        }
    }
}
