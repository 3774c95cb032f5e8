import Testing

@testable import Placard

struct StatementTests {
    private static let payments = "reference,date,customer,payment\n"

    private func run(_ invoices: String, extra: String = "", payments: String = payments) throws -> (
        status: Int32, text: String
    ) {
        let box = try Sandbox()
        try box.output(of: "placard new . --from statement")
        try box.write("customer,invoice,date,address,postcode,city,amount\(extra)\n" + invoices, to: "invoices.csv")
        try box.write(payments, to: "payments.csv")
        let result = try box.run(
            "placard render statement.xml invoices.csv --with payments=payments.csv --today 2025-06-30 --strict -o a.pdf 2>&1 && pdftotext -layout a.pdf -"
        )
        return (result.status, result.output.split(whereSeparator: \.isWhitespace).joined(separator: " "))
    }

    @Test func aCreditNoteSettlesLikeAPaymentAndTheLatestAddressCounts() throws {
        let text = try run("A,1,2025-01-10,Old Road,1,X,1000\nA,C1,2025-06-25,New Road,1,X,-1000\n").text
        #expect(text.contains("Credit note C1 -1,000.00 0.00") && text.contains("Nothing is overdue"))
        #expect(text.contains("New Road") && !text.contains("Old Road"))
    }

    @Test func aRefundOfMoreThanWasPaidIsNotLate() throws {
        let text = try run("A,1,2025-06-20,R,1,X,10\n", payments: Self.payments + "P,2025-06-01,A,-40\n").text
        #expect(text.contains("€50.00 €0.00 €0.00 €0.00") && text.contains("Nothing is overdue"))
    }

    @Test func aPaymentUnderAnotherSpellingIsAnError() throws {
        let invoices = "Acme Ltd,1,2025-01-10,R,1,X,10\nB,2,2025-01-10,R,1,X,7\n"
        let stray = try run(invoices, payments: Self.payments + "P,2025-02-01,B,7\nQ,2025-02-01,Acme Limited,10\n")
        #expect(stray.status == 1 && stray.text.contains("payments.csv:3"))
        #expect(stray.text.contains("Acme Limited has a payment but no invoice"))
        let sound = try run(invoices, payments: Self.payments + "P,2025-02-01,B,7\nQ,2025-02-01,ACME LTD,10\n")
        #expect(sound.status == 0 && !sound.text.contains("Please pay"))
    }

    @Test func theFilesOwnDueDateAndCurrencyCount() throws {
        let text = try run(
            "A,1,2025-01-10,R,1,X,100,2025-12-01,USD\nA,2,2025-01-10,R,1,X,7,,USD\n", extra: ",due,currency"
        ).text
        #expect(text.contains("Dec 1, 2025") && text.contains("$7.00 is overdue") && !text.contains("€"))
    }

    @Test(arguments: [
        ("A,1,,R,1,X,5\n", payments, "An invoice has no date"), ("A,1,2025-01-10,R,1,X,\n", payments, "or no amount"),
        ("A,1,2025-01-10,R,1,X,5\n", payments + "P,,A,5\n", "A payment has no date"),
        (
            "A,1,2025-01-10,R,1,X,5\n", "reference,date,customer,payment,currency\nP,2025-02-01,A,5,GBP\n",
            "another currency"
        ),
    ])
    func aRowThatCannotBePlacedIsAnError(invoices: String, payments: String, message: String) throws {
        let result = try run(invoices, payments: payments)
        #expect(result.status == 1 && result.text.contains(message))
    }
}
