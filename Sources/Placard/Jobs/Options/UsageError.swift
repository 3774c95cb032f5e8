/// A job asks for something that cannot be done.
package struct UsageError: Error {
    package let message: String

    package init(_ message: String) { self.message = message }
}
