/// The ids in an SVG that Cairo wrote, and the references to them, numbered in the order that they are met.
struct SVGNames {
    private enum Piece {
        case text(Substring)
        case id(Int)
    }

    private var values: [(attribute: XMLTree.Attribute, pieces: [Piece])] = []
    private var numbers: [Substring: Int] = [:]
    private var defined: Set<String> = []
    private var count: Int = 0

    mutating func collect(from element: XMLTree.Element) {
        for attribute in element.attributes {
            if attribute.name == "id" {
                // Cairo 1.16 defines some ids twice; references keep to the first.
                let isRepeat = !defined.insert(attribute.value).inserted
                values.append((attribute, [.id(isRepeat ? nextNumber() : number(for: attribute.value[...]))]))
            } else if attribute.name == "href" {
                guard attribute.starts(with: "#") else { continue }
                values.append((attribute, [.text("#"), .id(number(for: attribute.value.dropFirst()))]))
            } else if attribute.contains("url(#") {
                values.append((attribute, pieces(ofStyle: attribute.value)))
            }
        }
    }

    func write(prefix: String) {
        for (attribute, pieces) in values {
            attribute.value = pieces.reduce(into: "") { value, piece in
                switch piece {
                case .text(let text): value += text
                case .id(let number): value += "\(prefix)\(number)"
                }
            }
        }
    }

    private mutating func pieces(ofStyle style: String) -> [Piece] {
        let parts = style.split(separator: "url(#", omittingEmptySubsequences: false)
        return [.text(parts[0])]
            + parts.dropFirst().flatMap { part -> [Piece] in
                let name = part.prefix { $0 != ")" }
                return [.text("url(#"), .id(number(for: name)), .text(part[name.endIndex...])]
            }
    }

    private mutating func number(for name: Substring) -> Int {
        let number = numbers[name] ?? nextNumber()
        numbers[name] = number
        return number
    }

    private mutating func nextNumber() -> Int {
        count += 1
        return count
    }
}
