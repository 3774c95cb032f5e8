extension Astronaut {
    package static let schema: Schema = Schema(required: ["name"], usual: [["description"]], optional: ["id", "image"])

    /// Reads an astronaut.
    public init(_ record: Record) throws {
        let name = try record.requiredName()
        self.init(
            id: try record.field("id").text() ?? name.slug, name: name,
            description: try record.field("description").text(),
            image: try record.field("image").text())
    }
}

/// The astronauts of a file, by the ids that crews know them by. A faulty one fails only the missions that it flies on.
public struct Roster: Sendable {
    private var records: [String: [Record]] = [:]
    private var recordsByName: [String: [Record]] = [:]
    private let fileName: String
    private let unreadLine: Int?

    /// Indexes the records of an astronauts file.
    public init(_ records: [Record]) {
        fileName = records.first?.conventions.fileName ?? "the astronauts file"
        unreadLine = records.first { (try? $0.root) == nil }?.line
        for record in records {
            if let name = record["name"] { recordsByName[name.slug, default: []].append(record) }
            for id in Set([record.key, record.id].compactMap { $0?.lowercased() }) {
                self.records[id, default: []].append(record)
            }
        }
    }

    fileprivate func astronaut(_ id: String, at field: Field) throws -> Astronaut {
        guard let matches = records[id.lowercased()] ?? records[id.slug] ?? recordsByName[id.slug] else {
            let gap = unreadLine.map { ", whose line \($0) cannot be read" } ?? ""
            throw field.fault("no astronaut \(id.quoted) in \(fileName)\(gap)\(id.suggestion(from: records.keys))")
        }
        guard matches.count == 1 else {
            throw field.fault(
                "\(fileName) has \(matches.count) astronauts \(id.quoted), on lines \(matches.prefix(5).map { "\($0.line)" }.joined(separator: ", "))"
            )
        }
        return try Astronaut(matches[0])
    }
}

extension Mission {
    package static let schema: Schema = Schema(
        required: [], usual: [["description"], ["crew"]], optional: ["id", "name", "image", "launchDate"])

    /// Reads a mission, and joins its crew to the roster. A crew may be one cell: `armstrong: Commander; aldrin: Pilot`.
    public init(_ record: Record, roster: Roster) throws {
        let name = try record.field("name").text()
        guard let id = try Self.id(of: record) else {
            throw try record.root.fault("there is neither an id nor a name, and one is needed")
        }
        let launch = try record.field("launchDate")
        let moment = try launch.moment()
        guard moment == nil || moment?.day != nil else { throw launch.fault("has a time but no date") }
        self.init(
            id: id, name: name,
            launchDate: moment?.day.map { DateComponents(year: $0.year, month: $0.month, day: $0.day) },
            description: try record.field("description").text(),
            crew: try record.field("crew").list().flatMap { field in
                try Self.members(in: field).map { CrewMember(try roster.astronaut($0.id, at: field), role: $0.role) }
            }, image: try record.field("image").text())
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
