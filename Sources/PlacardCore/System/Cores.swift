import Foundation

/// The cores that a process may use, which in a container or a cluster's job are fewer than the machine's.
package enum Cores {
    package static let usable: Int = count(of: ProcessInfo.processInfo.activeProcessorCount) { path in
        (try? FileHandle(forReadingAtPath: path)?.read(upToCount: 1 << 16)).map { String(decoding: $0, as: UTF8.self) }
    }

    /// `contents` gives the text of one of the kernel's files.
    package static func count(of installed: Int, contents: (String) -> String?) -> Int {
        func line(starting key: String, in path: String) -> Substring? {
            contents(path)?.utf8.split(separator: 0x0A).first { $0.starts(with: key.utf8) }.map {
                Substring($0.dropFirst(key.utf8.count))
            }
        }
        let allowed = line(starting: "Cpus_allowed:", in: "/proc/self/status")?
            .reduce(0) { $0 + ($1.hexDigitValue?.nonzeroBitCount ?? 0) }
        // The quota of any cgroup above the process binds it too.
        let groups = line(starting: "0::", in: "/proc/self/cgroup")?.split(separator: "/") ?? []
        let quotas = (0...groups.count).compactMap { depth -> Int? in
            let path = (["/sys/fs/cgroup"] + groups.prefix(depth) + ["cpu.max"]).joined(separator: "/")
            let numbers = contents(path)?.split(whereSeparator: \.isWhitespace).compactMap { Int($0) } ?? []
            return numbers.count == 2 && numbers[1] > 0 ? (numbers[0] - 1) / numbers[1] + 1 : nil
        }
        return max(1, quotas.reduce(min(installed, allowed ?? installed), min))
    }
}
