/// The missions of a file, by those who flew on them. Unlike a ``Roster``, it needs no other astronaut.
package struct MissionLog: Sendable {
    private var missions: [Mission] = []
    /// The missions that cannot be read. Where the crew cannot be read either, anyone may have flown.
    private var unread: [(crew: [String]?, fault: Diagnostic)] = []

    package init(_ records: [Record]) {
        let named: (String, Field) -> Astronaut = { id, _ in Astronaut(id: id.looseKey, name: id) }
        for record in records {
            do { missions.append(try Mission(record, joining: named)) } catch {
                unread.append(((try? Mission.crew(of: record, joining: named))?.map(\.astronaut.id), .wrapping(error)))
            }
        }
    }

    /// Each has this astronaut alone as its crew. `key` is the one that the astronaut has in a JSON object.
    package func missions(of astronaut: Astronaut, key: String?) throws(Diagnostic) -> [Mission] {
        let names = [astronaut.id, astronaut.name, key].compactMap { $0?.looseKey }
        if let lost = unread.first(where: { $0.crew?.contains(where: names.contains) ?? true }) { throw lost.fault }
        return missions.compactMap { mission in
            guard let member = mission.crew.first(where: { names.contains($0.astronaut.id) }) else { return nil }
            var own = mission
            own.crew = [CrewMember(astronaut, role: member.role)]
            return own
        }
    }
}
