/// The astronauts of a file, by the ids that crews know them by. A faulty one fails only the missions that it flies on.
public struct Roster: Sendable {
    private var records: [String: [Record]] = [:]
    private var recordsByName: [String: [Record]] = [:]
    private let fileName: String
    private let unreadLine: Int?
    private let ids: Candidates
    private let portraits: PictureName.Column

    /// Indexes the records of an astronauts file.
    public init(_ records: [Record]) {
        fileName = records.first?.conventions.fileName ?? "the astronauts file"
        unreadLine = records.first { (try? $0.root) == nil }?.line
        for record in records {
            if let name = record["name"] { recordsByName[name.looseKey, default: []].append(record) }
            for id in Set([record.key, record.id].compactMap { $0?.lowercased() }) {
                self.records[id, default: []].append(record)
            }
        }
        portraits = PictureName.Column(of: Array(records.prefix(1000)), noun: "astronaut")
        ids = Candidates { [all = self.records] in Array(all.keys) }
    }

    func astronaut(_ id: String, at field: Field) throws -> Astronaut {
        guard let matches = records[id.lowercased()] ?? records[id.looseKey] ?? recordsByName[id.looseKey] else {
            let gap = unreadLine.map { ", whose line \($0) cannot be read" } ?? ""
            throw field.fault("no astronaut \(id.quoted) in \(fileName)\(gap)").hinting(.nearest(id, among: ids))
        }
        guard matches.count == 1 else {
            throw field.fault(
                "\(fileName) has \(matches.count) astronauts \(id.quoted), on lines \(matches.prefix(5).map { "\($0.line)" }.joined(separator: ", "))"
            )
        }
        var astronaut = try Astronaut(matches[0])
        astronaut.asRead.pictureColumn = portraits
        return astronaut
    }
}
