import Foundation

/// A warning or an error: where it arose, what is wrong and what to do about it.
public struct Diagnostic: LocalizedError, Hashable, Sendable, CustomStringConvertible {
    /// Whether the result can still be used.
    @nonexhaustive public enum Severity: String, Sendable {
        /// The result was made, but something on it needs a look.
        case warning
        /// No result was made.
        case error
        /// Nothing is wrong, but a choice was made that the user should know of.
        case note
    }

    /// Whether the result can still be used.
    public package(set) var severity: Severity
    /// What sort of fault it is.
    public let kind: Kind
    /// What is wrong and what to do.
    public var message: String {
        let advice = [hint, remedy].compactMap { $0?.libraryWording }
        let text = advice.reduce(problem) { $0 + ($0.hasSuffix("?") ? " " : "; ") + $1 }
        let older =
            olderFiles.isEmpty ? "" : " (still there from an earlier run: \(olderFiles.joined(separator: ", ")))"
        return text + (templatePlace.map { " (for \($0))" } ?? "") + older
    }
    /// The message without its hint.
    package var problem: String
    package private(set) var hint: Hint?
    /// How to go on in spite of it, for a kind that may be allowed.
    package var remedy: Hint?
    /// The template's file and line, for a fault of the data that it met.
    package var templatePlace: String?
    /// The files that the failed record has from an earlier run.
    package var olderFiles: [String] = []
    /// The file at fault, where there is one.
    public var file: String?
    /// The line in ``file``, counted from 1.
    public var line: Int?
    /// The record at fault, such as `mission 11`.
    public var record: String?
    /// The field at fault, such as `crew[2]`.
    public var field: String?

    /// Makes a diagnostic with the severity of its kind.
    public init(_ kind: Kind, _ message: String, file: String? = nil, line: Int? = nil, field: String? = nil) {
        severity = kind.severity
        self.kind = kind
        problem = message
        remedy = Kind.allowable.contains(kind) ? .allow(kind) : nil
        self.file = file
        self.line = line
        self.field = field
    }

    /// The same as ``description``.
    public var errorDescription: String? { description }

    /// The place and the message on one line.
    public var description: String {
        let position = file.map { file in line.map { "\(file):\($0)" } ?? file }
        let subject = [record, field].compactMap { $0 }.joined(separator: ", ")
        return [position, subject.isEmpty ? nil : subject, message].compactMap { $0 }.joined(separator: ": ")
    }
}

extension Diagnostic {
    package func hinting(_ hint: Hint?) -> Diagnostic {
        var hinted = self
        hinted.hint = hint
        return hinted
    }

    /// Any error as a diagnostic, so that a run reports all its faults alike.
    package static func wrapping(_ error: any Error) -> Diagnostic {
        error as? Diagnostic
            ?? Diagnostic(.data, (error as? any LocalizedError)?.errorDescription ?? String(describing: error))
    }
}
