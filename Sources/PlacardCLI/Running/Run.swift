import Placard

/// One run of a command that renders.
struct Run {
    let settings: Settings

    init(_ command: Command, _ arguments: Arguments) { settings = Settings(command: command, arguments: arguments) }

    func perform() throws -> ExitStatus {
        var batch = try settings.batch
        let reporter = Reporter(settings: settings, batch: batch)
        let source: any ItemSource
        do {
            source =
                switch settings.command {
                case .missions: try RecordItems.missions(settings)
                case .astronauts: try RecordItems.astronauts(settings)
                case .resorts: try RecordItems.resorts(settings)
                case .timeline: try TimelineItems(settings)
                }
        } catch let fault as Diagnostic {
            return reporter.finish(nil, faults: [fault])
        }
        batch.inputs = source.inputs.map { URL(filePath: $0) }
        let early = source.faults.map(batch.judged)
        if early.contains(where: { $0.severity == .error }), !batch.keepsGoing, source.faultsAreFinal {
            return reporter.finish(nil, faults: early)
        }
        let summary = batch.run(next: source.next) { reporter.note($0, outOf: source.estimatedCount) }
        return reporter.finish(summary, faults: source.faults.map(batch.judged))
    }
}

/// The records of a command, as a batch takes them.
protocol ItemSource: AnyObject {
    /// The files that it reads.
    var inputs: [String] { get }
    var estimatedCount: Int? { get }
    /// What is wrong with the data as a whole, so far.
    var faults: [Diagnostic] { get }
    /// Whether all the data has been seen, so that no later record can clear a fault.
    var faultsAreFinal: Bool { get }

    func next() throws -> BatchItem?
}
