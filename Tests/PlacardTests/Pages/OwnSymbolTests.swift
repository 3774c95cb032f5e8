import Testing

struct OwnSymbolTests {
    private static let square =
        #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>"#

    @Test(arguments: [
        (["a/star.svg": square], 0), (["a/star.png": "x", "b/star.png": "y"], 0), (["a/star.png": "x"], 0),
        (["a/star.svg": "<svg"], 1), (["a/star.svg": square, "b/star.svg": square], 1),
    ])
    func theBuiltInSymbolDoesNotStandIn(files: [String: String], status: Int) throws {
        let box = try Sandbox()
        try box.output(of: "mkdir a b")
        for (path, text) in files { try box.write(text, to: path) }
        try box.write(#"<Card><Image systemName="star"/></Card>"#, to: "card.xml")
        try box.write("id\n1\n", to: "data.csv")
        let result = try box.run("placard render card.xml data.csv --images . -o card.png")
        #expect(result.status == status && result.errors.contains("star.svg") == (status == 1), "\(result.errors)")
    }
}
