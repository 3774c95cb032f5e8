import Placard

extension RecordItems {
    static func resorts(_ settings: Settings) throws -> RecordItems {
        let style = try PageStyle(settings, default: .a5)
        let isPart = try settings.arguments.choice(.part, ["details": true]) ?? false
        // A card to hand out has no page number; one that a contents page points to needs one.
        let isNumbered = settings.arguments.has(.contents)
        return try RecordItems(settings.feed(expecting: Resort.schema.fields), schema: Resort.schema, noun: "resort") {
            record, name in
            BatchItem(name: name, record: record) {
                let resort = try Resort(record)
                guard !isPart else { return style.part(ResortDetailRow(resort), title: resort.name) }
                var view = ResortCard(resort, credit: isNumbered ? nil : style.credit)
                view.standsOnFooter = isNumbered
                let card = Document.card(page: style.page, margins: style.margins ?? EdgeInsets()) { view }
                    .followingLocale()
                guard isNumbered else { return card }
                return card.footer {
                    PageFooter($0, credit: style.credit).padding(.horizontal, style.page.width * 24 / 420)
                }
            }
        }
    }
}
