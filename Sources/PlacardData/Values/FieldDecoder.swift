import Foundation

extension Field {
    func decode<Result: Decodable>(_ type: Result.Type) throws -> Result {
        if type == Date.self, let date = try required(date()) as? Result { return date }
        if type == URL.self, let url = try required(text().flatMap { URL(typed: $0) }) as? Result { return url }
        if type == Decimal.self, let decimal = try decimal() as? Result { return decimal }
        do {
            return try Result(from: FieldDecoder(field: self))
        } catch DecodingError.dataCorrupted(let context), DecodingError.typeMismatch(_, let context) {
            throw fault(context.debugDescription)
        }
    }

    private func decimal() throws(Diagnostic) -> Decimal {
        let number = try required(exactNumber())
        guard let decimal = Decimal(string: number.description),
            WrittenNumber(decimal.description)?.value(decimalMark: .point) == number
        else {
            throw fault("\(number.description.quoted) has more digits than a Decimal holds")
        }
        return decimal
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
        guard field.memberNames != nil || field.isEmpty else {
            throw field.fault("expected an object, but found \(field.kind)")
        }
        return KeyedDecodingContainer(Members(field: field))
    }

    func unkeyedContainer() throws -> any UnkeyedDecodingContainer { Items(list: field, items: try field.items()) }
    func singleValueContainer() -> any SingleValueDecodingContainer { self }

    func decodeNil() -> Bool { field.isEmpty }
    func decode(_ type: Bool.Type) throws -> Bool { try field.required(field.truth()) }
    func decode(_ type: String.Type) throws -> String { try field.text() ?? "" }
    func decode(_ type: Double.Type) throws -> Double { try field.required(field.number()) }

    func decode(_ type: Float.Type) throws -> Float {
        let number = try decode(Double.self)
        guard Float(number).isFinite else { throw field.fault("\(number) is out of range") }
        return Float(number)
    }

    func decode<Result: Decodable>(_ type: Result.Type) throws -> Result {
        guard let integer = type as? any FixedWidthInteger.Type else { return try field.decode(type) }
        return try field.required(field.wholeNumber(as: integer) as? Result)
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

    // The protocol's defaults for these types would win over the generic method.
    func decodeIfPresent(_ type: Bool.Type, forKey key: Key) throws -> Bool? { try optional(type, key) }
    func decodeIfPresent(_ type: Double.Type, forKey key: Key) throws -> Double? { try optional(type, key) }
    func decodeIfPresent(_ type: Float.Type, forKey key: Key) throws -> Float? { try optional(type, key) }
    func decodeIfPresent(_ type: Int.Type, forKey key: Key) throws -> Int? { try optional(type, key) }
    func decodeIfPresent(_ type: Int8.Type, forKey key: Key) throws -> Int8? { try optional(type, key) }
    func decodeIfPresent(_ type: Int16.Type, forKey key: Key) throws -> Int16? { try optional(type, key) }
    func decodeIfPresent(_ type: Int32.Type, forKey key: Key) throws -> Int32? { try optional(type, key) }
    func decodeIfPresent(_ type: Int64.Type, forKey key: Key) throws -> Int64? { try optional(type, key) }
    func decodeIfPresent(_ type: UInt.Type, forKey key: Key) throws -> UInt? { try optional(type, key) }
    func decodeIfPresent(_ type: UInt8.Type, forKey key: Key) throws -> UInt8? { try optional(type, key) }
    func decodeIfPresent(_ type: UInt16.Type, forKey key: Key) throws -> UInt16? { try optional(type, key) }
    func decodeIfPresent(_ type: UInt32.Type, forKey key: Key) throws -> UInt32? { try optional(type, key) }
    func decodeIfPresent(_ type: UInt64.Type, forKey key: Key) throws -> UInt64? { try optional(type, key) }

    func decodeIfPresent<Result: Decodable>(_ type: Result.Type, forKey key: Key) throws -> Result? {
        try optional(type, key)
    }

    /// `n/a` is no number, date or truth value, but it may be text or an enum's case, as NA is Namibia.
    private func optional<Result: Decodable>(_ type: Result.Type, _ key: Key) throws -> Result? {
        let member = try field.member(key.stringValue)
        guard !member.isEmpty else { return nil }
        do { return try member.decode(type) } catch {
            guard case .text = member.value, try member.significantText() == nil else { throw error }
            return nil
        }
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

    mutating func decodeNil() -> Bool {
        guard !isAtEnd, items[currentIndex].isEmpty else { return false }
        currentIndex += 1
        return true
    }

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
