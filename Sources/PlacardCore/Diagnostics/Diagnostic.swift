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

    /// What sort of fault it is, for programs that react to one sort or count them.
    public struct Kind: Hashable, Sendable {
        /// A name that stays the same between releases, such as `missing-picture`.
        public let name: String

        /// A data file or one of its values cannot be read.
        public static let data: Kind = Kind(name: "data")
        /// A field is absent from a whole file.
        public static let missingColumn: Kind = Kind(name: "missing-column")
        /// No picture has the name asked for.
        public static let missingPicture: Kind = Kind(name: "missing-picture")
        /// A picture is damaged, ambiguous or in an unsupported format.
        public static let picture: Kind = Kind(name: "picture")
        /// A photo is too coarse to print well.
        public static let lowResolution: Kind = Kind(name: "low-resolution")
        /// A font family was not found.
        public static let font: Kind = Kind(name: "font")
        /// No font has a character.
        public static let missingCharacter: Kind = Kind(name: "missing-character")
        /// Text was cut short.
        public static let textCut: Kind = Kind(name: "text-cut")
        /// Content lies beyond its page.
        public static let overflow: Kind = Kind(name: "overflow")
        /// A view or a page was given a value that it cannot use.
        public static let layout: Kind = Kind(name: "layout")
        /// A template has a mistake.
        public static let template: Kind = Kind(name: "template")
        /// A documented limit was passed.
        public static let limit: Kind = Kind(name: "limit")
        /// A result cannot be named or written as asked.
        public static let output: Kind = Kind(name: "output")
        /// The task was cancelled while a long document or a batch was under way.
        public static let cancelled: Kind = Kind(name: "cancelled")
    }

    /// Whether the result can still be used.
    public package(set) var severity: Severity
    /// What sort of fault it is.
    public let kind: Kind
    /// What is wrong and what to do.
    public var message: String {
        problem + (hint?.libraryWording.map { "; \($0)" } ?? "") + (templatePlace.map { " (for \($0))" } ?? "")
    }
    /// The message without its hint.
    package let problem: String
    package private(set) var hint: Hint?
    /// The template's file and line, for a fault of the data that it met.
    package var templatePlace: String?
    /// The file at fault, where there is one.
    public var file: String?
    /// The line in ``file``, counted from 1.
    public var line: Int?
    /// The record at fault, such as `mission 11`.
    public var record: String?
    /// The field at fault, such as `crew[2]`.
    public var field: String?

    /// Makes an error.
    public static func error(
        _ kind: Kind, _ message: String, file: String? = nil, line: Int? = nil, field: String? = nil
    ) -> Diagnostic {
        Diagnostic(severity: .error, kind: kind, problem: message, file: file, line: line, field: field)
    }

    /// Makes a warning.
    public static func warning(
        _ kind: Kind, _ message: String, file: String? = nil, line: Int? = nil, field: String? = nil
    ) -> Diagnostic {
        Diagnostic(severity: .warning, kind: kind, problem: message, file: file, line: line, field: field)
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

    package static func note(_ message: String, file: String) -> Diagnostic {
        Diagnostic(severity: .note, kind: .data, problem: message, file: file)
    }

    package var asWarning: Diagnostic {
        var warning = self
        warning.severity = .warning
        return warning
    }

    /// Any error as a diagnostic, so that a run reports all its faults alike.
    package static func wrapping(_ error: any Error) -> Diagnostic {
        error as? Diagnostic
            ?? .error(.data, (error as? any LocalizedError)?.errorDescription ?? String(describing: error))
    }
}
