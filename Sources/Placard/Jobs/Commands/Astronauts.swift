extension RecordItems {
    static func astronauts(_ run: JobRun) throws -> RecordItems {
        let job = run.job
        let style = try PageStyle(run.job, default: .a4)
        let isPreview = try job.part == .preview
        guard isPreview || !job.arguments.has(.missions) else {
            throw UsageError("--missions needs --part preview")
        }
        let missions = try job.missionsPath.map {
            MissionLog(try run.secondTable(at: $0, expectedFields: Mission.schema.fields))
        }
        let feed = try run.feed(expecting: Astronaut.schema.fields)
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
