import Foundation
import Testing

@testable import Placard

struct AllRecordsTests {
    private static let share =
        #"<Document splitBy="region"><Text>{{sum(records, units) / sum(allRecords, units) | percent 0}}</Text></Document>"#

    private func box(southUnits: Int) throws -> Sandbox {
        let box = try Sandbox()
        try box.write(Self.share, to: "share.xml")
        try box.write("region,units\nNorth,10\nSouth,\(southUnits)\nNorth,15\n", to: "sales.csv")
        return box
    }

    @Test(arguments: ["", "--only North", "--where \"region == 'North'\""])
    func aGroupSeesTheWholeFile(options: String) throws {
        let text = try box(southUnits: 75).output(
            of: "placard render share.xml sales.csv -q \(options) -o out && pdftotext out/North.pdf -")
        #expect(text.contains("25%"))
    }

    @Test func aChangeInAnotherGroupRenewsTheFile() throws {
        let box = try box(southUnits: 75)
        let command = "placard render share.xml sales.csv -q --skip-existing -o out && pdftotext out/North.pdf -"
        #expect(try box.output(of: command).contains("25%"))
        try box.write("region,units\nNorth,10\nSouth,25\nNorth,15\n", to: "sales.csv")
        #expect(try box.output(of: command).contains("50%"))
    }

    @Test func oneGroupAloneDoesNotPassForTheWholeFile() throws {
        let template = try Template(xml: Self.share)
        let records = try RecordReader(data: Data("region,units\nNorth,10\n".utf8), name: "sales.csv").records()
        #expect(throws: Diagnostic.self) { try template.document(forAll: records) }
        #expect(try template.items(for: records).flatMap { try $0.documents() }.count == 1)
    }
}
