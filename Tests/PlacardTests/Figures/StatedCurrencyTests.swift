import Testing

struct StatedCurrencyTests {
    private static let files = [
        "item,qty,discount,Price (USD)\na,2,0.1,10\nb,3,0,5\n",
        "item,qty,discount,price,currency\na,2,0.1,10,USD\nb,3,0,5,USD\n",
    ]

    private func run(_ definitions: String, _ amount: String, code: String, file: String) throws -> (Int32, String) {
        let box = try Sandbox()
        try box.write(file, to: "d.csv")
        let xml = "<Document for=\"all\">\(definitions)<Text>{{\(amount) | currency '\(code)'}}</Text></Document>"
        try box.write(file.contains("(USD)") ? xml.replacing("price", with: "['Price (USD)']") : xml, to: "t.xml")
        let result = try box.run("placard render t.xml d.csv -o a.pdf 2>&1 && pdftotext a.pdf -")
        return (result.status, result.output)
    }

    @Test(
        arguments: [
            ("", "sum(records, price)", "$15.00"),
            ("", "sum(records, qty * price * (1 - (discount | default 0)))", "$33.00"),
            ("", "sum(records, if(qty > 1, price))", "$15.00"),
            (#"<Let name="net" value="sum(records, qty * price)"/>"#, "net + round(net * 19%, 2)", "$41.65"),
            (#"<Field name="line" value="qty * price"/>"#, "sum(records, line)", "$35.00"),
        ], files)
    func anAmountKeepsItsCurrency(amount: (String, String, String), file: String) throws {
        let (status, message) = try run(amount.0, amount.1, code: "EUR", file: file)
        #expect(status == 1 && message.contains("cannot be shown as EUR"), "\(message)")
        #expect(try run(amount.0, amount.1, code: "USD", file: file).1.contains(amount.2))
    }

    @Test(
        arguments: [
            ("", "sum(records, price) * 0.5"), (#"<Let name="half" value="0.5"/>"#, "sum(records, price * half)"),
            (#"<Let name="net" value="sum(records, price) / 2"/>"#, "net"),
            (#"<Field name="euros" value="price * 0.5"/>"#, "sum(records, euros)"),
        ], files)
    func aFactorMayConvertIt(amount: (String, String), file: String) throws {
        #expect(try run(amount.0, amount.1, code: "EUR", file: file).1.contains("€7.50"))
    }
}
