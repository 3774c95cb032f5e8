import Foundation
import PlacardCairo

/// Stands for all that a record's files were made from.
struct Fingerprint: Equatable, Sendable {
    let digest: String
    /// Which questions about the whole data file had been asked.
    let questions: Int
    /// A digest of the key of each picture that was looked for.
    let lookups: [String]

    var text: String { ([digest, "\(questions)"] + lookups).joined(separator: " ") }
}

extension Fingerprint {
    init?(_ text: String) {
        let words = text.utf8.split(separator: 0x20).map { String(decoding: $0, as: UTF8.self) }
        guard words.count >= 2, let questions = Int(words[1]) else { return nil }
        self.init(digest: words[0], questions: questions, lookups: Array(words[2...]))
    }
}

/// Tells without rendering a record whether its files would be the same.
///
/// The digests are made with the user's own secret key, so nobody else can test a guess at a field against them.
final class Fingerprints: Sendable {
    private let key: Data
    private let settings: String
    private let pictures: PictureLibrary
    private let outputFolder: String
    private let keysByDigest: Lazy<[String: String]>
    private let answers: Locked<[Int: String]> = Locked([:])

    /// `settings` differs between runs that could make different files of one record. `nil` if there is no key.
    init?(settings: String, backend: Backend, outputFolder: String) {
        guard let key = UserKey.load() else { return nil }
        self.key = key
        self.settings = Data((settings + backend.state).utf8).digest
        self.outputFolder = outputFolder
        pictures = backend.pictures
        keysByDigest = Lazy { [pictures] in
            Dictionary(pictures.keys.map { (Self.digest(ofKey: $0, secret: key), $0) }) { first, _ in first }
        }
    }

    /// For a record that has just been rendered, and has looked for the pictures of these keys.
    func fingerprint(of item: BatchItem, keys: Set<String>) -> Fingerprint? {
        let lookups = keys.map { (digest: Self.digest(ofKey: $0, secret: key), key: Optional($0)) }.sorted {
            $0.digest < $1.digest
        }
        return fingerprint(of: item, questions: item.record?.conventions.questionsAsked ?? 0, lookups: lookups)
    }

    func matches(_ earlier: Fingerprint, _ item: BatchItem) -> Bool {
        let lookups = earlier.lookups.map { (digest: $0, key: keysByDigest.value[$0]) }
        return fingerprint(of: item, questions: earlier.questions, lookups: lookups) == earlier
    }

    private func fingerprint(of item: BatchItem, questions: Int, lookups: [(digest: String, key: String?)])
        -> Fingerprint?
    {
        guard let record = item.record, record.fault == nil,
            let answers = answers(to: questions, of: record.conventions)
        else { return nil }
        var text = "\(settings) \(answers) \(item.name.utf8.count):\(item.name)"
        for row in item.rows.map({ Array($0.records) }) ?? [record] { text += row.spelling }
        for lookup in lookups {
            let state = lookup.key.map {
                pictures.state(ofKey: $0) { $0.hasPrefix(outputFolder) && FileState.isOwn($0) }
            }
            text += "\n\(lookup.digest) \(state ?? "")"
        }
        return Fingerprint(
            digest: String(Data(text.utf8).digest(key: key).prefix(32)), questions: questions,
            lookups: lookups.map(\.digest))
    }

    private func answers(to questions: Int, of file: Conventions) -> String? {
        answers.withLock { known in
            known[questions] = known[questions] ?? (try? Data(file.answers(to: questions).utf8).digest)
            return known[questions]
        }
    }

    private static func digest(ofKey key: String, secret: Data) -> String {
        String(Data(key.utf8).digest(key: secret).prefix(16))
    }
}
