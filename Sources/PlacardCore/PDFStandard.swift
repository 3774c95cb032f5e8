/// A standard that a PDF can be made to meet.
@nonexhaustive public enum PDFStandard: String, CaseIterable, Sendable {
    /// PDF/A-2b, for archives.
    case a2b = "a-2b"
    /// PDF/A-3b, for archives, which may have attachments.
    case a3b = "a-3b"
    /// PDF/UA-1, for screen readers.
    case ua1 = "ua-1"
    /// PDF/X-4, for a press.
    case x4 = "x-4"
}
