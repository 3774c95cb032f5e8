import Placard

/// The two standard streams. If one is closed there is nobody left to tell, so failures are ignored.
enum Console {
    static let isTerminal: Bool = isatty(STDERR_FILENO) == 1

    static func output(_ text: String) { try? FileHandle.standardOutput.write(contentsOf: Data(text.utf8)) }

    static func error(_ text: String) { try? FileHandle.standardError.write(contentsOf: Data(text.utf8)) }
}
