/// Finds the lines of a hyphenation file that bear on one word. libhyphen takes seconds to load all the German ones.
struct PatternIndex {
    private static let keywords: [String] = ["NEXTLEVEL", "LEFTHYPHENMIN", "RIGHTHYPHENMIN", "COMPOUND", "NOHYPHEN"]
    private static let buckets: Int = 1 << 19
    private static let emptyHash: UInt32 = 2_166_136_261

    private let bytes: [UInt8]
    /// Where each line starts, and where the last ends.
    private var starts: [Int32] = []
    /// The encoding and the settings, which every word needs.
    private var settings: [Int32] = [0]
    /// By the hash of a pattern's letters, the last line that has it; and for each line, the one before it. 0 is none.
    private var lastLines: [Int32] = Array(repeating: 0, count: buckets)
    private var earlierLines: [Int32] = []
    private var mostLetters: Int = 0

    /// The file must have less than 2 GB.
    init(_ file: [UInt8]) {
        bytes = file + [0x0A]
        var end = 0
        while end < bytes.count {
            let (start, line) = (end, Int32(starts.count))
            var (hash, letters) = (Self.emptyHash, 0)
            // A slash starts a respelling, and a point stands for an end of the word.
            while bytes[end] > 0x20, bytes[end] != UInt8(ascii: "/") {
                if !(0x30...0x39).contains(bytes[end]), bytes[end] != UInt8(ascii: ".") {
                    (hash, letters) = (Self.hash(hash, bytes[end]), letters + 1)
                }
                end += 1
            }
            while bytes[end] != 0x0A { end += 1 }
            end += 1
            starts.append(Int32(start))
            earlierLines.append(lastLines[Int(hash) % Self.buckets])
            guard line > 0 else { continue }
            if (0x41...0x5A).contains(bytes[start]),
                Self.keywords.contains(where: { bytes[start..<end].starts(with: $0.utf8) })
            {
                settings.append(line)
            } else if letters > 0 {
                lastLines[Int(hash) % Self.buckets] = line
                mostLetters = max(mostLetters, letters)
            }
        }
        starts.append(Int32(end))
    }

    /// A file with the settings and every pattern that occurs in the word, which is in the file's encoding.
    func file(for word: [UInt8]) -> [UInt8] {
        var lines = Set(settings)
        for start in word.indices {
            var hash = Self.emptyHash
            for byte in word[start...].prefix(mostLetters) {
                hash = Self.hash(hash, byte)
                var line = lastLines[Int(hash) % Self.buckets]
                while line > 0, lines.insert(line).inserted { line = earlierLines[Int(line)] }
            }
        }
        return lines.sorted().flatMap { bytes[Int(starts[Int($0)])..<Int(starts[Int($0) + 1])] }
    }

    private static func hash(_ hash: UInt32, _ byte: UInt8) -> UInt32 { (hash ^ UInt32(byte)) &* 16_777_619 }
}
