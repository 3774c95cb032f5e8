import CParsers

/// Builds values from yajl's events. Unlike Foundation's parsers it streams, and keeps lines, the order of keys,
/// repeated keys and numbers as typed.
final class JSONParser {
    struct Failure: Error {
        let message: String
        var kind: Diagnostic.Kind = .data
    }

    private struct Container {
        var items: [Value] = []
        var fields: Fields?
        var key: String = ""
        let line: Int
        let offset: Int
    }

    private var handle: yajl_handle?
    private var open: [Container] = []
    private var line: Int = 1
    private var isTooDeep: Bool = false
    private var repair: SurrogateRepair = SurrogateRepair()
    private let streamsArray: Bool
    /// The values at the top; with `streamsArray`, the items of an array there instead.
    var finished: [(value: Value, line: Int)] = []
    private(set) var sawArray: Bool = false
    private var bytesFed: Int = 0
    /// Bytes fed since something that may be a record last ended.
    private(set) var pendingBytes: Int = 0

    private nonisolated(unsafe) static let callbacks: UnsafeMutablePointer<yajl_callbacks> = {
        let table = UnsafeMutablePointer<yajl_callbacks>.allocate(capacity: 1)
        table.initialize(to: yajl_callbacks())
        table.pointee.yajl_null = { JSONParser.at($0)?.add(.null) ?? 0 }
        table.pointee.yajl_boolean = { JSONParser.at($0)?.add(.text($1 == 0 ? "false" : "true")) ?? 0 }
        table.pointee.yajl_number = { JSONParser.at($0)?.add(.number(String(bytes: $1, count: $2))) ?? 0 }
        table.pointee.yajl_string = { context, bytes, count in
            JSONParser.at(context).map { $0.add(.text($0.repaired(String(bytes: bytes, count: count)))) } ?? 0
        }
        table.pointee.yajl_map_key = { JSONParser.at($0)?.name(String(bytes: $1, count: $2)) ?? 0 }
        table.pointee.yajl_start_map = { JSONParser.at($0)?.begin(Fields()) ?? 0 }
        table.pointee.yajl_start_array = { JSONParser.at($0)?.begin(nil) ?? 0 }
        table.pointee.yajl_end_map = { JSONParser.at($0)?.end() ?? 0 }
        table.pointee.yajl_end_array = { JSONParser.at($0)?.end() ?? 0 }
        return table
    }()

    init(streamsArray: Bool) {
        self.streamsArray = streamsArray
        handle = yajl_alloc(Self.callbacks, nil, Unmanaged.passUnretained(self).toOpaque())
    }

    deinit { yajl_free(handle) }

    /// One whole value.
    static func value(of bytes: [UInt8]) throws(Failure) -> Value {
        let parser = JSONParser(streamsArray: false)
        try parser.feed(bytes[...], line: 1)
        try parser.finish()
        return parser.finished.first?.value ?? .null
    }

    func feed(_ bytes: ArraySlice<UInt8>, line: Int) throws(Failure) {
        self.line = line
        pendingBytes += bytes.count
        bytesFed += bytes.count
        try parse(repair.repairing(bytes, isLast: false))
    }

    func finish() throws(Failure) {
        try parse(repair.repairing([], isLast: true))
        try check(yajl_complete_parse(handle))
    }

    private func parse(_ bytes: ArraySlice<UInt8>) throws(Failure) {
        try check(bytes.withUnsafeBufferPointer { yajl_parse(handle, $0.baseAddress, $0.count) })
    }

    private func repaired(_ text: String) -> String {
        guard repair.hasRepaired, text.unicodeScalars.contains(SurrogateRepair.marker) else { return text }

        return String(
            String.UnicodeScalarView(text.unicodeScalars.map { $0 == SurrogateRepair.marker ? "\u{FFFD}" : $0 }))
    }

    private func check(_ status: yajl_status) throws(Failure) {
        guard status != yajl_status_ok else { return }
        if isTooDeep { throw Failure(message: "values are nested more than \(Limits.dataNesting) deep", kind: .limit) }
        let text = yajl_get_error(handle, 0, nil, 0)
        defer { yajl_free_error(handle, text) }
        let reason = text.map { String(cString: $0).drop { $0 != ":" }.dropFirst().trimmed } ?? ""
        throw Failure(message: "this is not valid JSON: \(Self.advice(for: reason))")
    }

    private static func advice(for reason: String) -> String {
        if reason.contains("premature EOF") { return "it ends early" }
        if reason.contains("comment") { return "it has a comment; remove it" }
        if reason.contains("invalid char in json") || reason.contains("invalid string in json") {
            return "text must be in double quotes, and a missing value is null, not NaN or None"
        }
        return
            "\(reason.hasSuffix(".") ? String(reason.dropLast()) : reason); look for a missing or extra comma or quote"
    }

    private static func at(_ context: UnsafeMutableRawPointer?) -> JSONParser? {
        context.map { Unmanaged.fromOpaque($0).takeUnretainedValue() }
    }

    private func begin(_ fields: Fields?) -> Int32 {
        if open.isEmpty, fields == nil { sawArray = true }
        open.append(Container(fields: fields, line: line, offset: bytesFed))
        isTooDeep = open.count > Limits.dataNesting
        return isTooDeep ? 0 : 1
    }

    private func name(_ key: String) -> Int32 {
        let key = repaired(key)
        open[open.count - 1].key = key
        return 1
    }

    private func end() -> Int32 {
        var container = open.removeLast()
        let extent = (container.line, bytesFed - container.offset)
        container.fields?.extent = extent
        if open.isEmpty, sawArray, streamsArray { return 1 }
        return add(container.fields.map(Value.object) ?? .list(container.items), from: container.line)
    }

    private func add(_ value: Value, from start: Int? = nil) -> Int32 {
        let depth = open.count
        let start = start ?? line
        // Which objects inside an object are the records shows only at its end.
        if depth <= 1 || !sawArray && value.fields != nil { pendingBytes = 0 }
        if depth == 0 || depth == 1 && sawArray && streamsArray {
            finished.append((value, start))
        } else if open[depth - 1].fields == nil {
            open[depth - 1].items.append(value)
        } else {
            let key = open[depth - 1].key
            open[depth - 1].fields?.append(value, named: key)
        }
        return 1
    }
}
