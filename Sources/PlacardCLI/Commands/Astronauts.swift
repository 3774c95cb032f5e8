import Placard

extension RecordItems {
    static func astronauts(_ settings: Settings) throws -> RecordItems {
        let style = try PageStyle(settings, default: .a4)
        let isPreview = try settings.part == .preview
        guard isPreview || !settings.arguments.has(.missions) else {
            throw UsageError("--missions needs --part preview")
        }
        let missions = try settings.missionsPath.map {
            MissionLog(try settings.secondTable(at: $0, expectedFields: Mission.schema.fields))
        }
        let feed = try settings.feed(expecting: Astronaut.schema.fields)
        let portraits = PictureName.Column(of: feed.readableSample(), noun: "astronaut")
        return try RecordItems(
            feed, schema: Astronaut.schema, noun: "astronaut"
        ) { record, name in
            BatchItem(name: name, record: record) {
                var astronaut = try Astronaut(record)
                astronaut.asRead.pictureColumn = portraits
                guard isPreview else { return style.sheet(AstronautPage(astronaut)) }
                return style.card(
                    AstronautPreview(astronaut, missions: try missions?.missions(of: astronaut, key: record.key) ?? []))
            }
        }
    }
}
