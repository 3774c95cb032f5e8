import Foundation
import Testing

@Suite struct PrintJobTests {
    @Test(arguments: [
        ("a5 --sheet a4", 2), ("a6 --sheet a4", 4), ("a6 --sheet a4 --sheet-margin 5mm", 2), ("a6 --sheet a3", 8),
        ("a6 --sheet a3 --bleed 3mm --crop-marks", 4), ("a6 --sheet sra3 --bleed 3mm", 8),
    ])
    func fillsSheets(options: String, capacity: Int) throws {
        let box = try Sandbox.withResortRows(count: capacity + 1)
        #expect(try box.resorts("--page \(options) -o job.pdf --strict").status == 0)
        #expect(try box.placedWords(ofPDF: "job.pdf").map { $0.count { $0.text == "Snowy." } } == [capacity, 1])
    }

    @Test func aShopsSheetIsASoundPDF() throws {
        let box = try Sandbox()
        try box.output(
            of:
                "placard resorts \"$ASSETS/resorts.csv\" --page a6 --sheet a3 --bleed 3mm --crop-marks --strict -o job.pdf"
        )
        #expect(try box.pageCount(ofPDF: "job.pdf") == 1)
    }

    @Test func gapSeparatesCardsOfTrueSize() throws {
        let box = try Sandbox.withResortRows(count: 2)
        #expect(try box.resorts("--page a6 --sheet a3 --gap 20pt -o job.pdf").status == 0)
        let starts = try box.placedWords(ofPDF: "job.pdf").joined().filter { $0.text == "Snowy." }.map(\.frame.minX)
        try #require(starts.count == 2)
        #expect(abs(starts[1] - starts[0] - 317.64) < 0.05)
    }

    @Test func bleedExtendsThePhotoAndSetsTheBoxes() throws {
        let box = try Sandbox.withResortRows(count: 1)
        #expect(try box.resorts("--page a6 -o plain.pdf").status == 0)
        #expect(try box.resorts("--page a6 --bleed 9pt --crop-marks -o job.pdf").status == 0)
        let boxes = try box.output(of: "pdfinfo -box job.pdf | tr -s ' '")
        for line in [
            "MediaBox: 0.00 0.00 345.64 467.53", "BleedBox: 15.00 15.00 330.64 452.53",
            "TrimBox: 24.00 24.00 321.64 443.53",
        ] {
            #expect(boxes.contains(line))
        }
        let pixels = try box.pixels(ofPDF: "job.pdf", dpi: 72)
        #expect(pixels.has([255, 0, 0], x: 16, y: 16) && pixels.has([255, 255, 255], x: 13, y: 16))
        let (plain, bled) = (try box.placedWords(ofPDF: "plain.pdf")[0], try box.placedWords(ofPDF: "job.pdf")[0])
        #expect(plain.map(\.text) == bled.map(\.text))
        #expect(
            zip(plain, bled).allSatisfy {
                abs($1.frame.minX - $0.frame.minX - 24) + abs($1.frame.minY - $0.frame.minY - 24) < 0.1
            })
    }

    @Test func aCardLargerThanItsSheetIsRefused() throws {
        let box = try Sandbox.withResortRows(count: 1)
        let result = try box.resorts("--page a6 --sheet a7 -o job.pdf")
        #expect(result.status == 1 && result.errors.contains("use a larger sheet") && !box.exists("job.pdf"))
    }

    @Test(arguments: [
        ("resorts \"$ASSETS/resorts.csv\" --only zermatt --part details", 840),
        ("resorts \"$ASSETS/resorts.csv\" --only zermatt --part details --page 600x400px --dpi 300", 600),
        ("missions \"$ASSETS/missions.json\" --only 11 --part crew", 880),
    ])
    func partsAreCroppedStrips(command: String, width: Int) throws {
        let box = try Sandbox()
        try box.output(of: "placard \(command) --transparent --strict -o part.png")
        let pixels = try box.pixels(of: "part.png")
        #expect(pixels.width == width && pixels.height < width / 3)
        #expect(pixels[0, 0][3] < 30)
    }
}
