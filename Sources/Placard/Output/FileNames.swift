/// Gives each record a path of its own, inside the output folder, without an extension.
struct FileNames {
    /// Leaves room in 255 bytes for a counter, a page, an extension and the staging marks.
    private static let longestName: Int = 180

    private let plan: OutputPlan
    private let locale: Locale
    private let folder: String
    /// For each stem so far, the next counter to try. Case is folded, as it is on the disks that files get copied to.
    private var taken: [String: Int] = [:]

    init(plan: OutputPlan, locale: Locale) {
        self.locale = locale
        self.plan = plan
        folder = plan.folder.path + "/"
    }

    mutating func stem(for item: inout BatchItem) throws(Diagnostic) -> String {
        switch plan.destination {
        case .standardOutput: return ""
        case .file(let url): return url.deletingPathExtension().path
        case .folder: return folder + distinct(Self.safe(item.name), for: &item)
        case .pattern:
            return distinct(try plan.pattern?.stem(for: item, locale: locale, safe: Self.safe) ?? "", for: &item)
        }
    }

    private mutating func distinct(_ wanted: String, for item: inout BatchItem) -> String {
        let key = wanted.lowercased()
        guard var counter = taken[key] else {
            taken[key] = 2
            return wanted
        }
        while taken["\(key)-\(counter)"] != nil { counter += 1 }
        taken[key] = counter + 1
        taken["\(key)-\(counter)"] = 2
        item.warnings.append(
            .warning(
                .output,
                "an earlier record's file is named \(wanted.quoted), in capitals or not, so this one's is \("\(wanted)-\(counter)".quoted)"
            )
        )
        return "\(wanted)-\(counter)"
    }

    /// The text as one component of a path that is allowed on Linux, macOS and Windows.
    private static func safe(_ text: String) -> String {
        var name = ""
        for character in text.trimmed {
            let isForbidden =
                "/\\:*?\"<>|".contains(character)
                || character.unicodeScalars.contains { $0.properties.generalCategory == .control }
            guard name.utf8.count + character.utf8.count <= longestName else { break }
            name.append(isForbidden || character == "." && name.allSatisfy { $0 == "-" } ? "-" : character)
        }
        // "a.p2" would be taken for the second page of "a".
        if let dot = name.lastIndex(of: "."), name[dot...].lowercased().hasPrefix(".p"),
            Int(name[dot...].dropFirst(2)) != nil
        {
            name.replaceSubrange(dot...dot, with: "-")
        }
        return name.isEmpty ? "_" : name
    }
}
