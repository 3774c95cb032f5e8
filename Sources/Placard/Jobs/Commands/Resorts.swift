extension RecordItems {
    static func resorts(_ run: JobRun) throws -> RecordItems {
        let job = run.job
        let style = try PageStyle(run.job, default: .a5)
        let part = try job.part
        let units = try job.arguments.choice(.units, ["metric": Resort.Units.metric, "imperial": .imperial])
        let photoRatio = try job.photoRatio
        // A card to hand out has no page number; one that a contents page points to needs one.
        let isNumbered = job.arguments.has(.contents)
        let feed = try run.feed(expecting: Resort.schema.fields)
        let photos = PictureName.Column(of: feed.readableSample(), noun: "resort")
        return try RecordItems(feed, schema: Resort.schema, noun: "resort") {
            record, name in
            BatchItem(name: name, record: record) {
                var resort = try Resort(record)
                resort.units = units
                resort.asRead.pictureColumn = photos
                if part == .preview { return style.card(ResortPreview(resort)) }
                if part == .details {
                    return style.part(ResortDetailRow(resort), title: resort.name)
                }
                var view = ResortCard(resort, credit: isNumbered ? nil : style.credit).photoRatio(photoRatio)
                view.standsOnFooter = isNumbered
                guard isNumbered else { return style.card(view) }
                return style.card(view).footer {
                    PageFooter($0, credit: style.credit).padding(.horizontal, ResortCard.inset(on: style.page))
                }
            }
        }
    }
}
