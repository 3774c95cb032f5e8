import Placard
import Testing

struct DataResortTests {
    @Test(arguments: [
        "name,size,price,elevation,snowDepth,facilities\nVal Thorens,3,2,3230,12.5,Spa; Bar\n",
        "Name;Size;Price;Elevation (m);Snow;Facilities\nVal Thorens;Large;€€;3.230;12,5 cm;Spa, Bar\n",
        #"{"name": "Val Thorens", "size": 3.0, "price": "$$", "elevation": "3 230 m", "snow_depth": 12.5, "facilities": ["Spa", "Bar"]}"#,
    ])
    func everySpellingGivesTheSameResort(text: String) throws {
        let resort = Resort(
            id: "val-thorens", name: "Val Thorens", size: .large, price: .medium, elevation: 3230, snowDepth: 12.5,
            facilities: ["Spa", "Bar"])
        #expect(try Resort(DataFixture(text).first()) == resort)
    }

    @Test(arguments: [
        ("size", "4", "not one of"), ("size", "1.5", "not one of"), ("price", "$$$$", "not one of"),
        ("price", "$2", "not one of"), ("elevation", "-1", "not between"), ("elevation", "9000 ft", "convert it"),
        ("elevation", "$30", "not a number"), ("snowDepth", "1e6", "not between"),
    ])
    func aValueOutOfRangeIsAnError(field: String, text: String, words: String) {
        expectDataFault(words) { try Resort(DataFixture("name,\(field)\nA,\(text)\n").first()) }
    }

    @Test func onlyTheNameIsNeeded() throws {
        #expect(try Resort(DataFixture("name,size,elevation\nA,,\n").first()) == Resort(id: "a", name: "A"))
        expectDataFault("no name") { try Resort(DataFixture("name,size\n,1\n").first()) }
    }

    @Test func aMappedColumnInFeetIsNotShownAsMetres() {
        let file = DataFixture("name,Top (ft)\nA,9000\n").with { $0.columns = ["elevation": "Top (ft)"] }
        expectDataFault("convert it") { try Resort(file.first()) }
    }
}
