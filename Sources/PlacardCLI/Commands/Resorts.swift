import Placard

extension RecordItems {
    static func resorts(_ settings: Settings) throws -> RecordItems {
        let style = try PageStyle(settings, default: .a5)
        let part = try settings.part
        let units = try settings.arguments.choice(.units, ["metric": Resort.Units.metric, "imperial": .imperial])
        let photoRatio = try settings.photoRatio
        // A card to hand out has no page number; one that a contents page points to needs one.
        let isNumbered = settings.arguments.has(.contents)
        let feed = try settings.feed(expecting: Resort.schema.fields)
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
