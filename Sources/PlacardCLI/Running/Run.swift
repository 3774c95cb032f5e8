import Placard
import PlacardCairo

/// One run of a command that renders.
struct Run {
    let settings: Settings

    init(_ command: Command, _ arguments: Arguments) { settings = Settings(command: command, arguments: arguments) }

    func perform() throws -> ExitStatus {
        defer { settings.progress.interrupting {} }
        var batch = try settings.batch
        let reporter = Reporter(settings: settings, batch: batch)
        let source: any ItemSource
        do {
            let templates = try Templates(settings)
            batch.options.words = try templates.words
            source = try makeSource(templates)
        } catch let fault as Diagnostic {
            return reporter.finish(nil, faults: [fault])
        }
        batch.renderer.backend.shareFontsWithProcess()
        batch.inputs = settings.inputPaths.map { URL(filePath: $0) }
        batch.settings = settings.stateOfInputs
        batch.options.onProgress = { [bar = settings.progress] in bar.show($0) }
        reporter.expect(records: source.estimatedCount)
        let summary = batch.run(source) { reporter.note($0, outOf: source.estimatedCount) }
        return reporter.finish(summary.hasStarted ? summary : nil, faults: summary.diagnostics)
    }

    private func makeSource(_ templates: Templates) throws -> any ItemSource {
        let source: any ItemSource =
            switch settings.command {
            case .missions: try RecordItems.missions(settings)
            case .astronauts: try RecordItems.astronauts(settings)
            case .resorts: try RecordItems.resorts(settings)
            case .timeline: try TableItems.timeline(settings)
            case .table: try TableItems.report(settings)
            case .render, .new: try templates.items()
            }
        return try templates.addingBacks(to: source)
    }
}
