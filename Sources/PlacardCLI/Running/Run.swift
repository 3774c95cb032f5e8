import Placard
import PlacardCairo

/// Runs a job, and reports on it to the terminal.
struct Run {
    let job: Job

    func perform() throws -> ExitStatus {
        let bar = ProgressBar(isShown: Console.isTerminal && !job.arguments.has(.quiet))
        defer { bar.interrupting {} }
        let run = try JobRun(job)
        run.onRowsRead = bar.show(rowsRead:)
        run.batch.options.onProgress = { bar.show($0) }
        let reporter = Reporter(run, bar: bar)
        let source: any ItemSource
        do { source = try run.open() } catch let fault as Diagnostic { return reporter.finish(nil, faults: [fault]) }
        run.batch.renderer.backend.shareFontsWithProcess()
        reporter.expect(records: source.estimatedCount)
        let summary = run.batch.run(source) { reporter.note($0, outOf: source.estimatedCount) }
        return reporter.finish(summary.hasStarted ? summary : nil, faults: summary.diagnostics)
    }
}
