import Placard
import Testing

@Suite struct TemplateLocaleTests {
    @Test func formattersWriteAsTheRecordWasReadUnlessToldOtherwise() throws {
        var options = ReadingOptions()
        options.locale = Locale(identifier: "de_DE")
        let records = try RecordReader(data: Data("price\n1200".utf8), options: options).records()
        let template = try Template(xml: "<Card><Text>{{price | number 2}}</Text></Card>")
        let english = TemplateData(sample: records, locale: Locale(identifier: "en_US"))
        for (data, expected) in [(nil, "1.200,00"), (english, "1,200.00")] {
            let pdf = try drawingRenderer.pdf(template.document(for: records[0], data: data))
            #expect(try PageReading(pdf).text.contains(expected))
        }
    }
}
