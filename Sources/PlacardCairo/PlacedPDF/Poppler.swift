import Foundation
import PlacardCore

/// Poppler runs as a program of its own, since linking it would put Placard under its licence.
enum Poppler {
    private static let patience: Int = 120

    static func svg(of pdf: Data, named name: String) throws(Diagnostic) -> Data {
        guard let program = SearchPath.program("pdftocairo") else {
            throw Diagnostic(
                .picture,
                "picture \(name.quoted) is a PDF, which only a PDF can show without pdftocairo; install poppler-utils, or save it as SVG"
            )
        }
        let input = try ScratchFile()
        try input.append(pdf)
        let output = Pipe()
        let process = Process()
        process.executableURL = URL(filePath: program)
        process.arguments = ["-svg", "-noshrink", "-nocenter", "-", "-"]
        process.standardInput = FileHandle(forReadingAtPath: input.path)
        process.standardOutput = output
        process.standardError = FileHandle.nullDevice
        let ended = DispatchSemaphore(value: 0)
        process.terminationHandler = { _ in ended.signal() }
        let failure = Diagnostic(.picture, "picture \(name.quoted) cannot be used: pdftocairo cannot draw it")
        do { try process.run() } catch { throw failure }
        // The command blocks SIGTERM, and its children inherit that.
        let stop = DispatchWorkItem { if process.isRunning { kill(process.processIdentifier, SIGKILL) } }
        DispatchQueue.global().asyncAfter(deadline: .now() + .seconds(patience), execute: stop)
        let svg = try? output.fileHandleForReading.readToEnd()
        ended.wait()
        stop.cancel()
        guard process.terminationStatus == 0, let svg else { throw failure }
        return svg
    }
}
