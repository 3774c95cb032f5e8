/// The command line asks for something that cannot be done.
struct UsageError: Error {
    let message: String

    init(_ message: String) { self.message = message }
}
