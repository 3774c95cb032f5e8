import Foundation
import Placard
import Testing

struct DatabaseTests {
    private func shop(_ setup: String = "") throws -> Sandbox {
        let box = try Sandbox()
        try box.write(
            """
            \(setup) create table Invoice(no integer, "the ""firm"" name" text, net real, scan blob);
            insert into Invoice values (7, '007', 0.1 + 0.2, x'00ff'), (8, null, 1e3, null);
            create view Large as select no, net * 2 twice from Invoice where net > 1;
            """, to: "shop.sql")
        try box.output(of: "sqlite3 'my shop?.db' < shop.sql && rm shop.sql")
        return box
    }

    private func table(_ source: String, in box: Sandbox) throws -> Sandbox.Result {
        try box.run("placard table '\(source)' -o - | pdftotext -layout - - | xargs -0")
    }

    @Test(arguments: ["", "pragma journal_mode = wal;"]) func aTableAndAViewAreReadAndNothingIsChanged(setup: String)
        throws
    {
        let box = try shop(setup)
        let before = try box.read("my shop?.db")
        let words = try table("my shop?.db#invoice", in: box).output.split(whereSeparator: \.isWhitespace).joined(
            separator: " ")
        #expect(words.contains(#"NO THE "FIRM" NAME NET 7 007 0.3 8 1000.0"#))
        #expect(try table("my shop?.db#Large", in: box).output.contains("2000.0"))
        #expect(box.list(".") == ["my shop?.db"])
        #expect(try box.read("my shop?.db") == before)
    }

    @Test func rowsThatAreStillInTheLogAreRead() throws {
        let box = try shop("pragma journal_mode = wal;")
        try box.output(
            of:
                "mv my*.db a.db; sqlite3 a.db 'insert into Invoice values (9, 1, 5, null)' '.shell placard table a.db#Large -o a.pdf'"
        )
        #expect(try box.text(ofPDF: "a.pdf").contains("9 10.0"))
    }

    @Test(arguments: [
        ("true", "a.db", "has 2 tables; name one"), ("true", "a.db#Invoce", #"did you mean "Invoice"?"#),
        ("printf '\\0\\1' | dd of=a.db bs=1 seek=4099 conv=notrunc", "a.db#Invoice", "is damaged"),
        ("gzip -c a.db > b.db", "b.db#Invoice", "is encrypted"),
        ("head -c 5000 a.db > b.db", "b.db#Invoice", "is damaged"),
        (
            "sqlite3 a.db 'create view v as with recursive c(x) as (select 1 union all select x + 1 from c) select max(x) from c'",
            "a.db#v", "takes too long"
        ),
    ])
    func eachFaultHasItsOwnMessage(setup: String, source: String, words: String) throws {
        let box = try shop()
        try box.output(of: "mv my*.db a.db && \(setup)")
        #expect(try table(source, in: box).errors.contains(words))
    }

    @Test func aLockedDatabaseIsNamedAsSuch() throws {
        let box = try shop()
        #expect(
            try box.run("mv my*.db a.db; sqlite3 a.db 'begin exclusive' '.shell placard table a.db#Large'").errors
                .contains("is locked"))
    }

    @Test func oneListOfAnExportIsChosenByItsKey() throws {
        let export = Data(
            #"{"Invoice": [{"no": 1}, {"no": 2}], "data": {"Customer": [{"name": "Ada"}], "None": []}}"#.utf8)
        func records(_ name: String) throws -> [Record] {
            var options = ReadingOptions()
            options.worksheet = name
            return try RecordReader(data: export, options: options).records()
        }
        #expect(try records("Invoice").map { $0["no"] } == ["1", "2"])
        #expect(try (records("data.Customer") + records("customer")).map { $0["name"] } == ["Ada", "Ada"])
        #expect(try records("None").isEmpty)
        #expect(
            #expect(throws: Diagnostic.self) { try records("Invoices") }?.message
                == #"there is no list "Invoices"; did you mean "Invoice"?"#)
    }
}
