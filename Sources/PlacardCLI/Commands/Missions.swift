import Placard

extension RecordItems {
    static func missions(_ settings: Settings) throws -> RecordItems {
        let style = try PageStyle(settings, default: .a4)
        let isPart = try settings.arguments.choice(.part, ["crew": true]) ?? false
        let addsAstronauts = settings.arguments.has(.withAstronauts)
        guard !isPart || !addsAstronauts else { throw UsageError("--part and --with-astronauts do not go together") }
        var roster = Roster([])
        let items = try RecordItems(settings, schema: Mission.schema, noun: "mission") { record, fallbackName in
            let mission = Result { try Mission(record, roster: roster) }
            let id = try? Mission.id(of: record)
            var item = BatchItem(name: id.map(Mission.badge(forID:)) ?? fallbackName, record: record) {
                let mission = try mission.get()
                guard isPart else { return style.sheet(MissionSheet(mission)) }
                guard !mission.crew.isEmpty else { throw Diagnostic.error(.data, "there is no crew to show") }
                return style.part(CrewStrip(mission.crew), title: mission.name ?? Mission.badge(forID: mission.id))
            }
            item.alias = id
            item.appendices = (addsAstronauts ? (try? mission.get().crew) ?? [] : []).map { member in
                var page = BatchItem(name: member.astronaut.id) { style.sheet(AstronautPage(member.astronaut)) }
                page.label = "astronaut \(member.astronaut.id)"
                return page
            }
            return item
        }
        let path = try rosterPath(settings)
        roster = Roster(try settings.secondTable(at: path, expectedFields: Astronaut.schema.fields))
        items.inputs.append(path)
        return items
    }

    static func astronauts(_ settings: Settings) throws -> RecordItems {
        let style = try PageStyle(settings, default: .a4)
        return try RecordItems(settings, schema: Astronaut.schema, noun: "astronaut") { record, name in
            BatchItem(name: name, record: record) { style.sheet(AstronautPage(try Astronaut(record))) }
        }
    }

    private static func rosterPath(_ settings: Settings) throws(Diagnostic) -> String {
        if let given = settings.arguments[.astronauts] { return given }
        let folder = settings.dataPath.lastIndex(of: "/").map { settings.dataPath[...$0] } ?? ""
        let candidates = ["json", "csv", "jsonl", "tsv"].map { "\(folder)astronauts.\($0)" }
        guard let found = candidates.first(where: FileManager.default.fileExists(atPath:)) else {
            throw .error(
                .data, "there is no such file; name the file of the crews' astronauts with --astronauts",
                file: candidates[0])
        }
        return found
    }
}
