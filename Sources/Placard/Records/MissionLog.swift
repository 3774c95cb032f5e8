/// The missions of a file, by those who flew on them. Unlike a ``Roster``, it needs no other astronaut.
package struct MissionLog: Sendable {
    private var missions: [Mission] = []
    /// One for each mission that cannot be read, and so would be missing from its crew's pages.
    package private(set) var faults: [Diagnostic] = []

    package init(_ records: [Record]) {
        for record in records {
            do { missions.append(try Mission(record) { id, _ in Astronaut(id: id.looseKey, name: id) }) } catch {
                faults.append(.wrapping(error))
            }
        }
    }

    /// Each has this astronaut alone as its crew. `key` is the one that the astronaut has in a JSON object.
    package func missions(of astronaut: Astronaut, key: String?) -> [Mission] {
        let names = [astronaut.id, astronaut.name, key].compactMap { $0?.looseKey }
        return missions.compactMap { mission in
            guard let member = mission.crew.first(where: { names.contains($0.astronaut.id) }) else { return nil }
            var own = mission
            own.crew = [CrewMember(astronaut, role: member.role)]
            return own
        }
    }
}
