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
        ("price", "$2", "not one of"), ("elevation", "-1", "not between"), ("elevation", "3 km", "convert it"),
        ("elevation", "$30", "not a number"), ("snowDepth", "about 70", "not a number"),
        ("snowDepth", "in 2020", "not a number"), ("elevation", "60 in", "convert it"),
        ("snowDepth", "1e6", "not between"),
    ])
    func aValueOutOfRangeIsAnError(field: String, text: String, words: String) {
        expectDataFault(words) { try Resort(DataFixture("name,\(field)\nA,\(text)\n").first()) }
    }

    @Test func onlyTheNameIsNeeded() throws {
        #expect(try Resort(DataFixture("name,size,elevation\nA,,\n").first()) == Resort(id: "a", name: "A"))
        expectDataFault("no name") { try Resort(DataFixture("name,size\n,1\n").first()) }
    }

    @Test(arguments: [
        "name,elevation,snow\nA,\"9,000 ft\",60 in\n", "name,Elevation (ft),Snow Depth (inches)\nA,9000,60\n",
        "name,Elevation ('),\"Snow (\"\")\"\nA,9000,60\n", "name,elevation,snow\nA,9000ft,4 ft 12 in\n",
        "name,elevation,Snow (mm)\nA,9000ft,1524\n",
        "name,elevation,Snow (m)\nA,9000ft,1.524\n", "name,Elevation in feet,Snow (ft)\nA,9000,5\n",
        "name,elevation,snow\nA,9000',\"60\"\"\"\n",
        "name,Elevation (ft),Snow (in)\nA,2743.2 m,152.4cm\n", "name,elevation,snow\nA,9000 FT.,60 in.\n",
    ])
    func feetAndInchesAreRead(text: String) throws {
        let resort = try Resort(DataFixture(text).first())
        #expect(abs((resort.elevation ?? 0) - 2743.2) < 1e-9 && abs((resort.snowDepth ?? 0) - 152.4) < 1e-9)
    }

    @Test func aMappedColumnKeepsItsUnit() throws {
        let mapped: (String) -> DataFixture = { name in
            DataFixture("name,\(name)\nA,10000\n").with { $0.columns = ["elevation": name] }
        }
        #expect(try Resort(mapped("Top (ft)").first()).elevation == 3048)
        #expect(try Resort(mapped("Top (feet above sea level)").first()).elevation == 3048)
        expectDataFault("too high for metres") { try Resort(mapped("Top in March").first()) }
        for name in ["Top (in)", "Top (km)", "Top (mm)"] {
            expectDataFault("convert it") { try Resort(mapped(name).first()) }
        }
    }

    @Test(arguments: [
        #""0.25 1""#, #""25%, 100%""#, #""25 % 100 %""#, #""0,25 1""#, #""0,25; 1,0""#, #""0.25,1""#, "[0.25, 1]",
        #"{"x": 0.25, "y": 1}"#,
    ])
    func aFocalPointIsReadAsPeopleWriteIt(json: String) throws {
        let resort = try Resort(DataFixture(#"{"name": "A", "focal_point": \#(json)}"#).first())
        #expect(resort.focalPoint == UnitPoint(x: 0.25, y: 1))
    }
}
