import Foundation

extension Data {
    /// An SVG whose `a` elements lead nowhere. librsvg makes a tag of each link, and Cairo 1.16 crashes when it
    /// replays one into an SVG.
    var withoutSVGLinks: Data {
        let attribute = Data("href".utf8)
        guard range(of: attribute) != nil else { return self }
        var result = self
        for tag in split(separator: UInt8(ascii: "<")) {
            let name = tag.prefix { $0 > 0x20 && $0 != UInt8(ascii: ">") }
            guard name.split(separator: UInt8(ascii: ":")).last == Data("a".utf8) else { continue }
            for range in tag.prefix(while: { $0 != UInt8(ascii: ">") }).ranges(of: attribute) {
                result[range.lowerBound] = UInt8(ascii: "x")
            }
        }
        return result
    }
}
