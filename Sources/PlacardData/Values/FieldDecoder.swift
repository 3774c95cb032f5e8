import Foundation
import PlacardLayout

extension Field {
    func decode<Result: Decodable>(_ type: Result.Type) throws -> Result {
        if type == Date.self, let date = try required(date()) as? Result { return date }
        if type == URL.self, let url = try required(text().flatMap { URL(string: $0) }) as? Result { return url }
        if type == Decimal.self, let decimal = try required(number().flatMap { Decimal(string: "\($0)") }) as? Result {
            return decimal
        }
        do {
            return try Result(from: FieldDecoder(field: self))
        } catch DecodingError.dataCorrupted(let context) {
            throw fault(context.debugDescription)
        }
    }

    fileprivate func required<Result>(_ result: Result?) throws(Diagnostic) -> Result {
        guard let result else { throw fault("has no usable value, and one is needed") }
        return result
    }
}

/// Lets `Decodable` types read fields. It is its own single-value container, and the others defer to that.
private struct FieldDecoder: Decoder, SingleValueDecodingContainer {
    let field: Field
    var codingPath: [any CodingKey] { [] }
    var userInfo: [CodingUserInfoKey: Any] { [:] }

    func container<Key: CodingKey>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> {
        KeyedDecodingContainer(Members(field: field))
    }

    func unkeyedContainer() throws -> any UnkeyedDecodingContainer { Items(list: field, items: try field.list()) }
    func singleValueContainer() -> any SingleValueDecodingContainer { self }

    func decodeNil() -> Bool { field.isEmpty }
    func decode(_ type: Bool.Type) throws -> Bool { try field.required(field.truth()) }
    func decode(_ type: String.Type) throws -> String { try field.text() ?? "" }
    func decode(_ type: Double.Type) throws -> Double { try field.required(field.number()) }
    func decode(_ type: Float.Type) throws -> Float { Float(try decode(Double.self)) }

    func decode<Result: Decodable>(_ type: Result.Type) throws -> Result {
        guard let integer = type as? any BinaryInteger.Type else { return try field.decode(type) }
        let number = try field.required(field.wholeNumber())
        guard let result = integer.init(exactly: number) as? Result else {
            throw field.fault("\(number) is out of range")
        }
        return result
    }
}

private struct Members<Key: CodingKey>: KeyedDecodingContainerProtocol {
    let field: Field
    var codingPath: [any CodingKey] { [] }
    var allKeys: [Key] { field.memberNames?.compactMap(Key.init(stringValue:)) ?? [] }

    func contains(_ key: Key) -> Bool {
        // A field that cannot be read counts as present, so that reading it reports why.
        do { return try field.existingMember(key.stringValue) != nil } catch { return true }
    }

    func decodeNil(forKey key: Key) throws -> Bool { try field.member(key.stringValue).isEmpty }

    func decode<Result: Decodable>(_ type: Result.Type, forKey key: Key) throws -> Result {
        guard let member = try field.existingMember(key.stringValue) else {
            throw field.fault(
                "there is no field \(key.stringValue.quoted)\(key.stringValue.suggestion(from: field.memberNames ?? []))"
            )
        }
        return try member.decode(type)
    }

    func nestedContainer<Nested: CodingKey>(keyedBy type: Nested.Type, forKey key: Key) throws
        -> KeyedDecodingContainer<Nested>
    {
        try superDecoder(forKey: key).container(keyedBy: type)
    }

    func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer {
        try superDecoder(forKey: key).unkeyedContainer()
    }
    func superDecoder() -> any Decoder { FieldDecoder(field: field) }
    func superDecoder(forKey key: Key) throws -> any Decoder { FieldDecoder(field: try field.member(key.stringValue)) }
}

private struct Items: UnkeyedDecodingContainer {
    let list: Field
    let items: [Field]
    var currentIndex: Int = 0
    var codingPath: [any CodingKey] { [] }
    var count: Int? { items.count }
    var isAtEnd: Bool { currentIndex >= items.count }

    private mutating func next() throws(Diagnostic) -> Field {
        guard !isAtEnd else { throw list.fault("has only \(items.count) items, and more are needed") }
        currentIndex += 1
        return items[currentIndex - 1]
    }

    /// A list leaves its empty items out.
    func decodeNil() -> Bool { false }
    mutating func decode<Result: Decodable>(_ type: Result.Type) throws -> Result { try next().decode(type) }

    mutating func nestedContainer<Nested: CodingKey>(keyedBy type: Nested.Type) throws -> KeyedDecodingContainer<Nested>
    {
        try superDecoder().container(keyedBy: type)
    }

    mutating func nestedUnkeyedContainer() throws -> any UnkeyedDecodingContainer {
        try superDecoder().unkeyedContainer()
    }
    mutating func superDecoder() throws -> any Decoder { FieldDecoder(field: try next()) }
}
