import PlacardLayout

extension [DisplayItem] {
    /// The links and anchors alone, under their transforms and clips.
    var marks: [DisplayItem] {
        flatMap { item -> [DisplayItem] in
            switch item {
            case .link, .anchor: [item]
            case .group(.transform(let transform), let members): [.group(.transform(transform), members.marks)]
            case .group(.clip(let path, _), let members): [.group(.clip(path), members.marks)]
            case .group(_, let members): members.marks
            case .fill, .stroke, .glyphs, .picture, .fault: []
            }
        }
    }

    /// The words, with a space between paragraphs.
    var text: String {
        map { item in
            switch item {
            case .glyphs(let run): run.spaced.text
            case .group(.role(.figure), _): ""
            case .group(_, let members): members.text + " "
            default: ""
            }
        }.joined().trimmed
    }

    /// Whether nothing in it is drawn but plain glyphs.
    var holdsTextAlone: Bool {
        allSatisfy { item in
            switch item {
            case .glyphs(let run): (run.typeface as? CairoTypeface)?.hasColor == false
            case .group(.shadow, _), .group(.blur, _), .group(.mask, _), .group(.blend, _): false
            case .group(_, let members): members.holdsTextAlone
            case .link, .anchor, .fault: true
            case .fill, .stroke, .picture: false
            }
        }
    }
}
