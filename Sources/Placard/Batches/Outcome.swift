/// A result, with what a proof shows of it.
struct Outcome: Sendable {
    var result: BatchResult
    let isAppendix: Bool
    var title: String?
    var thumbnail: Data?
    var bookPage: Int?
}
