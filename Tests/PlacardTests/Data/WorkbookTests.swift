import Foundation
import Placard
import Testing

struct WorkbookTests {
    @Test(arguments: [("resorts", "resorts"), ("timeline", "departures"), ("table", "prices")])
    func givesTheSamePagesAsItsCSV(command: String, name: String) throws {
        let box = try Sandbox()
        try box.saveWorkbook(
            """
            import csv, os
            sheet.append(['Exported today']); sheet.append([])
            for row in csv.reader(open(os.environ['ASSETS'] + '/\(name).csv')):
                sheet.append([int(cell) if cell.isdigit() and cell[0] != '0' else cell for cell in row])
            """)
        let options = "--title T --images $ASSETS --image-dpi 30"
        try box.output(
            of:
                "placard \(command) - \(options) -o a.pdf <w.xlsx && placard \(command) $ASSETS/\(name).csv \(options) -o b.pdf"
        )
        #expect(try box.read("a.pdf") == box.read("b.pdf"))
    }

    @Test func choosesASheetAndSaysWhich() throws {
        let box = try Sandbox(template: "<Card><Text>{{name}} {{prices[id].price}}</Text></Card>")
        try box.saveWorkbook(
            """
            for title, rows in [('Old', [['id', 'name'], [1, 'Stale']]), ('People', [['id', 'name'], [1, 'Ada'], [2, 'Bo']]),
                                ('Prices', [['id', 'price'], [1, 5], [2, 6]])]:
                for row in rows: (book[title] if title in book else book.create_sheet(title)).append(row)
            book['Old'].sheet_state = 'hidden'
            book['People'].row_dimensions[3].hidden = True
            """)
        let command = "placard render t.xml w.xlsx --with prices=w.xlsx#Prices --hidden-rows read --strict -o a.pdf"
        let result = try box.run(command)
        #expect(
            result.status == 0
                && result.errors.contains(#"note: w.xlsx: the sheet "People" was read, and not "Prices""#),
            "\(result.errors)")

        #expect(try box.text(ofPDF: "a.pdf") == "Ada 5 Bo 6")
        #expect(
            try !box.run(command + " --worksheet old").errors.contains("note:") && box.text(ofPDF: "a.pdf") == "Stale 5"
        )
        #expect(try box.run(command + " --worksheet Peple").errors.contains(#"did you mean "People""#))
    }

    @Test func saysWhatToDoWithWhatItCannotRead() throws {
        let compound: [UInt8] = [0xD0, 0xCF, 0x11, 0xE0, 0xA1, 0xB1, 0x1A, 0xE1]
        expectDataFault("older .xls format; save it as .xlsx") { try DataFixture(bytes: compound).records() }
        expectDataFault("has a password") {
            try DataFixture(bytes: compound + "EncryptedPackage".utf8.flatMap { [$0, 0] }).records()
        }
        let box = try Sandbox()
        try box.python(
            "import zipfile\nwith zipfile.ZipFile('w.xlsx', 'w') as z: z.writestr('mimetype', ''); z.writestr('content.xml', '')"
        )
        expectDataFault("such as .ods; save it as .xlsx") { try box.workbook.records() }
        expectDataFault("no sheet of this workbook has data") { try box.saveWorkbook("").records() }
    }

    @Test(arguments: [("2 ** 31", "unpacks to more than 1024 MB"), ("100", "damaged")])
    func refusesAnArchiveThatWouldUnpackTooFar(statedSize: String, words: String) throws {
        let box = try Sandbox()
        try box.saveWorkbook("for row in range(999): sheet.append(['name', row])")
        try box.python(
            """
            import struct
            data = bytearray(open('w.xlsx', 'rb').read())
            struct.pack_into('<I', data, data.rindex(b'xl/worksheets/sheet1.xml') - 22, \(statedSize))
            open('w.xlsx', 'wb').write(data)
            """)
        expectDataFault(words) { try box.workbook.records() }
    }

    /// The parts are changed before they are packed, since a checksum would catch a change to the archive.
    @Test func survivesMutations() throws {
        let box = try Sandbox()
        try box.writeWorkbook(
            """
            sheet.write_row(0, 0, ['name', 'when', 'price', 'sum']); sheet.set_column(2, 2, None, None, {'hidden': True})
            for row, code in enumerate(['#,##0.00;[Red](0.0%)', '[>9]# ??/??;0.0E+00', '[h]:mm:ss.00', '"a"@_)'], 1):
                sheet.write(row, 0, 'A_x000D_'); sheet.write(row, 1, 45000.5, style('dddd d mmm yy h:mm AM/PM'))
                sheet.write(row, 2, 12.5, style(code)); sheet.write_formula(row, 3, '=1', None, 3)
            """)
        try box.python(
            """
            import random, zipfile
            random.seed(1)
            source = zipfile.ZipFile('w.xlsx')
            parts = {name: source.read(name) for name in source.namelist() if 'theme' not in name and 'docProps' not in name}
            words = b'9999999999999999999999 - 1e308 1e-400 nan ; [ ] 0 , / ? % E+ < > &amp; &quot; ZZZZ . _x hh \\\\ [$-'.split()
            for round in range(\(DataFuzzTests.rounds)):
                name = random.choice(['xl/worksheets/sheet1.xml', 'xl/styles.xml'] * 4 + list(parts))
                data = bytearray(parts[name])
                starts = [at for at in range(3, len(data)) if data[at - 2:at] in (b'="', b'v>')]
                for _ in range(random.randint(1, 3)):
                    at = random.choice(starts) + random.choice([0, 0, 1, 2, 5, 9])
                    data[at:at + random.choice([0, 0, 1])] = random.choice(words)
                with zipfile.ZipFile(f'{round}.xlsx', 'w') as target:
                    for part in parts: target.writestr(part, bytes(data) if part == name else parts[part])
                if round % 10 == 0:
                    whole = bytearray(open('w.xlsx', 'rb').read())
                    whole[random.randrange(len(whole))] ^= 255
                    open(f'{round}.xlsx', 'wb').write(whole)
            """)
        var (read, refused) = (0, 0)
        for round in 0..<DataFuzzTests.rounds {
            do {
                for record in try DataFixture(bytes: Array(box.read("\(round).xlsx"))).records() {
                    for field in record.fieldNames.compactMap({ try? record.field($0) }) {
                        #expect(
                            (try? field.number())?.isFinite != false
                                && abs((try? field.date())?.timeIntervalSince1970 ?? 0) < 3e11)
                    }
                }
                read += 1
            } catch is Diagnostic { refused += 1 }
        }
        #expect(read > 0 && refused > 0)
    }
}
