/// One setting of an OpenType feature: `ss01`, `-liga` or `salt=2`.
package struct FontFeature {
    let tag: String
    let isOn: Bool

    package init?(_ setting: String) {
        let parts = setting.trimmingPrefix("-").split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
        guard parts[0].utf8.count == 4, parts[0].allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber) }),
            let value = parts.count == 1 ? 1 : UInt8(parts[1]), parts.count == 1 || parts[1].allSatisfy(\.isNumber)
        else { return nil }
        tag = String(parts[0])
        isOn = value > 0 && !setting.hasPrefix("-")
    }
}
