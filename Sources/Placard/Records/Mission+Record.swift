extension Mission {
    package static let schema: Schema = Schema(
        required: [], usual: [["description"], ["crew"]], optional: ["id", "name", "image", "launchDate"])

    /// Reads a mission, and joins its crew to the roster. A crew may be one cell: `armstrong: Commander; aldrin: Pilot`.
    public init(_ record: Record, roster: Roster) throws { try self.init(record, joining: roster.astronaut) }

    init(_ record: Record, joining astronaut: (String, Field) throws -> Astronaut) throws {
        let name = try record.field("name").text()
        guard let id = try Self.id(of: record) else {
            throw try record.root.fault("there is neither an id nor a name, and one is needed")
        }
        let launch = try record.field("launchDate")
        let stated = try launch.statedTime()
        guard stated == nil || stated?.day != nil else { throw launch.fault("has a time but no date") }
        self.init(
            id: id, name: name,
            launchDate: stated?.day.map { DateComponents(year: $0.year, month: $0.month, day: $0.day) },
            description: try record.field("description").text(),
            crew: try Self.crew(of: record, joining: astronaut), image: try record.field("image").text())
        asRead.mayLackPicture = record.hasEmptyPictureCell
    }

    static func crew(of record: Record, joining astronaut: (String, Field) throws -> Astronaut) throws -> [CrewMember] {
        try record.field("crew").list().flatMap { field in
            try members(in: field).map { CrewMember(try astronaut($0.id, field), role: $0.role) }
        }
    }

    /// A spreadsheet may have saved 11 as `11.0`.
    package static func id(of record: Record) throws(Diagnostic) -> String? {
        guard let id = try record.field("id").text() else { return record.id }
        let whole = id.prefix(while: \.isNumber)
        return !whole.isEmpty && [".0", ".00", ",0", ",00"].contains(id.dropFirst(whole.count)) ? String(whole) : id
    }

    private static func members(in field: Field) throws -> [(id: String, role: String?)] {
        guard let names = field.memberNames else {
            let text = try field.text() ?? ""
            let parts =
                text.hasSuffix(")") && !text.contains(":")
                ? text.dropLast().split(separator: "(", maxSplits: 1).map(\.trimmed)
                : text.split(separator: ":", maxSplits: 1).map(\.trimmed)
            return [(parts.first ?? "", parts.dropFirst().first)]
        }
        if let id = try field.member("id").text() ?? field.member("name").text() {
            return [(id, try field.member("role").text())]
        }
        guard try field.existingMember("role") == nil else { throw field.fault("has a role but no name") }
        return try names.map { ($0, try field.member($0).text()) }
    }
}
