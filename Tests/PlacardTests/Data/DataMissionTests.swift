import Placard
import Testing

struct DataMissionTests {
    static let astronauts = "id,name\naldrin,Buzz Aldrin\narmstrong,Neil Armstrong\n"

    func mission(_ file: DataFixture, astronauts: String = astronauts) throws -> Mission {
        try Mission(file.first(), roster: Roster(DataFixture(astronauts).records()))
    }

    @Test(arguments: [
        #""armstrong: Commander; aldrin: Pilot""#, #""Armstrong:Commander, Aldrin:Pilot""#,
        #""Neil Armstrong (Commander)\nBuzz Aldrin (Pilot)""#, #"{"armstrong": "Commander", "aldrin": "Pilot"}"#,
        #"[{"name": "armstrong", "role": "Commander"}, {"id": "aldrin", "role": "Pilot"}]"#,
    ])
    func crews(crew: String) throws {
        let mission = try mission(DataFixture(#"[{"id": 11.0, "crew": \#(crew)}]"#))
        #expect(mission.id == "11")
        #expect(mission.crew.map(\.astronaut.name) == ["Neil Armstrong", "Buzz Aldrin"])
        #expect(mission.crew.map(\.role) == ["Commander", "Pilot"])
    }

    @Test func anUnknownIDGetsASuggestion() {
        expectDataFault(#"data:2: crew[1]: no astronaut "aldirn" in data; did you mean "aldrin"?"#) {
            try mission(DataFixture("id,crew\n11,armstrong; aldirn\n"))
        }
    }

    @Test func aFaultyAstronautFailsOnlyTheirMissions() throws {
        let roster = Self.astronauts + "aldrin,Edwin Aldrin\ncollins,Collins, Michael\n"
        func crew(_ id: String) throws -> [CrewMember] {
            try mission(DataFixture("id,crew\n11,\(id)\n"), astronauts: roster).crew
        }
        #expect(try crew("armstrong").count == 1)
        expectDataFault("on lines 2, 4") { try crew("aldrin") }
        expectDataFault("line 5 cannot be read") { try crew("collins") }
    }

    @Test(arguments: ["1969-07-16", "1969-07-16T23:32-05:00", "1969-07-16T00:10+09:00"])
    func theLaunchDayIsTheOneWritten(date: String) throws {
        let file = DataFixture("id,Launch Date\n11,\(date)\n").with {
            $0.timeZone = TimeZone(identifier: "Pacific/Honolulu")
        }
        #expect(try mission(file).launchDate == DateComponents(year: 1969, month: 7, day: 16))
    }

    @Test func anAstronautWithoutAnIDIsKnownByName() throws {
        #expect(
            try Astronaut(DataFixture("name\nBuzz Aldrin\n").first())
                == Astronaut(id: "buzz-aldrin", name: "Buzz Aldrin"))
    }
}
