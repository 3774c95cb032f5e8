import Placard

/// The two standard streams.
enum Console {
    static let isTerminal: Bool = isatty(STDERR_FILENO) == 1
    private static let outputFault: Locked<Diagnostic?> = Locked(nil)

    static func output(_ text: String) {
        do { try FileHandle.standardOutput.writeOrReport(Data(text.utf8), name: "standard output") } catch {
            outputFault.withLock { $0 = $0 ?? error }
        }
    }

    /// If this stream is closed there is nobody left to tell.
    static func error(_ text: String) { try? FileHandle.standardError.write(contentsOf: Data(text.utf8)) }

    /// A failure, which it reports, if any output was lost.
    static func statusOfOutput() -> ExitStatus {
        guard let fault = outputFault.withLock({ $0.take() }) else { return .success }
        error("error: \(fault)\n")
        return .failure
    }
}
