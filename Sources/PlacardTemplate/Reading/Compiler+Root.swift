import Foundation
import PlacardData
import PlacardLayout

/// Reads a root, and what is defined or included there: colours, parts and fields.
extension Compiler {
    /// A header, a footer or a requirement of an included file.
    private typealias Band = (tag: XMLTag, file: String)

    mutating func compile(root: XMLTag) throws(Diagnostic) -> Element {
        let kind = try kind(ofRoot: root)
        var body = root
        var bands: [Band] = []
        body.children = try takeDefinitions(from: root, isIncluded: false, bands: &bands)
        _ = try fields.ordered()
        let names: Set<String> = root.isForAllRecords ? ["records"] : []
        var element = try compile(body, as: kind, bound: Bindings(names: names))
        // What is included stands last, and so sees all that the root names.
        let bound = Bindings(names: names.union(body.definedNames))
        for band in bands where band.tag.name == ElementKind.requirement.name {
            file = band.file
            element = element.adding(try compile(band.tag, as: .requirement, bound: bound))
        }
        for slot in kind.slots where element.slots[slot.name] == nil {
            guard let band = bands.last(where: { $0.tag.name == slot.name }) else { continue }
            file = band.file
            element = element.adding(try compile(band.tag, as: slot, bound: bound))
        }
        addNeedsOfIncluded()
        return element
    }

    private func kind(ofRoot root: XMLTag) throws(Diagnostic) -> ElementKind {
        guard let kind = ElementKind.roots.first(where: { $0.name == root.name }) else {
            throw fault("a template starts with <Card> or <Document>, not <\(root.name)>", line: root.line)
        }
        return kind
    }

    /// Returns the other children. `bands` gains those of included files.
    private mutating func takeDefinitions(from root: XMLTag, isIncluded: Bool, bands: inout [Band])
        throws(Diagnostic) -> [XMLTag
        .Child]
    {
        var others: [XMLTag.Child] = []
        let partNames = root.partNames
        for child in root.children {
            let before = (names: freeNames.count, parts: usedParts.count)
            guard case .tag(let tag) = child, parts[tag.name] == nil, !partNames.contains(tag.name) else {
                others.append(child)
                continue
            }
            switch tag.name {
            case ElementKind.namedColor.name: try define(color: tag)
            case ElementKind.part.name: try define(part: tag)
            case ElementKind.field.name: try define(field: tag)
            case ElementKind.include.name: try include(tag, bands: &bands)
            default: others.append(child)
            }
            guard isIncluded, let name = tag["name"],
                tag.name == ElementKind.part.name || tag.name == ElementKind.field.name
            else { continue }
            let key = tag.name == ElementKind.part.name ? "<\(name)>" : name.fieldKey
            needsOfIncluded[key] = (Array(freeNames[before.names...]), Array(usedParts[before.parts...]))
            freeNames.removeSubrange(before.names...)
            usedParts.removeSubrange(before.parts...)
        }
        return others
    }

    /// A shared file may define what this template's data could not supply.
    private mutating func addNeedsOfIncluded() {
        while let key = (usedParts.map { "<\($0)>" } + freeNames.flatMap(\.use.keys)).first(where: {
            needsOfIncluded[$0] != nil
        }),
            let needs = needsOfIncluded.removeValue(forKey: key)
        {
            freeNames += needs.names
            usedParts += needs.parts
        }
    }

    private mutating func include(_ tag: XMLTag, bands: inout [Band]) throws(Diagnostic) {
        _ = try compile(tag, as: .include, bound: Bindings())
        let opened: (root: XMLTag, file: String)?
        do { opened = try includes.open(tag[ElementKind.source.name]?.trimmed ?? "") } catch {
            var placed = error
            if placed.file == nil { (placed.file, placed.line) = (file, tag.line) }
            throw placed
        }
        guard let (root, name) = opened else { return }
        let outer = file
        file = name
        _ = try kind(ofRoot: root)
        for case .tag(let band) in try takeDefinitions(from: root, isIncluded: true, bands: &bands)
        where [ElementKind.pageHeaderBand.name, ElementKind.pageFooterBand.name, ElementKind.requirement.name].contains(
            band.name)
            && parts[band.name] == nil
        {
            bands.append((band, name))
        }
        file = outer
        includes.close()
    }

    private mutating func define(color tag: XMLTag) throws(Diagnostic) {
        _ = try compile(tag, as: .namedColor, bound: Bindings())
        guard let name = tag["name"], let light = tag["value"].flatMap(palette.color) else {
            throw fault("a named colour's name and value cannot come from a field", line: tag.line)
        }
        let dark = try tag["dark"].map { text throws(Diagnostic) in
            try palette.shade(text, fallback: light, file: file, line: tag.line)
        }
        palette.define(name, as: Color(light: light, dark: dark ?? light))
    }

    /// A part is known only after its definition, so none can contain itself.
    private mutating func define(part tag: XMLTag) throws(Diagnostic) {
        let parameters = (tag["parameters"] ?? "").split(separator: ",").map { text in
            let sides = text.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(\.trimmed)
            return (name: sides[0], fallback: sides.dropFirst().first)
        }
        let body = try compile(tag, as: .part, bound: Bindings(names: Set(parameters.map(\.name))))
        let name = tag["name"] ?? ""
        guard parts[name] == nil, name != ElementKind.part.name, name != ElementKind.namedColor.name else {
            let other = parts[name]?.definition.first.map(\.file).flatMap { $0 == file ? nil : "in \($0)" }
            throw fault(
                "<\(name)> is already defined \(other ?? "at the top of this template"); give the part another name",
                line: tag.line)
        }
        parts[name] = ElementKind.use(of: body, named: name, parameters: parameters)
    }

    private mutating func define(field tag: XMLTag) throws(Diagnostic) {
        let element = try compile(tag, as: .field, bound: Bindings())
        guard !element.settings.values.contains(where: { if case .interpolated = $0 { true } else { false } }) else {
            throw fault(
                "a field's type and default cannot come from a field; in its value, write | default", line: tag.line)
        }
        let field = FieldDefinition(
            name: element.settings.constant(ElementKind.fieldName) ?? "",
            formula: element.settings.constant(ElementKind.fieldValue),
            kind: element.settings.constant(ElementKind.fieldType),
            fallback: element.settings.constant(ElementKind.fieldDefault),
            place: (file, tag.line))
        try field.checkDefault()
        if element.settings[ElementKind.fieldValue.name] == nil, !field.hasDefault {
            note(field.uses.ofItems, outside: Bindings(), line: tag.line)
        }
        fields.append(field)
    }
}

extension XMLTag {
    /// A part may have the name of an element, and then is not that element.
    var partNames: Set<String> {
        Set(
            children.compactMap {
                if case .tag(let tag) = $0, tag.name == ElementKind.part.name { tag["name"] } else { nil }
            }
        )
        .subtracting([ElementKind.part.name, ElementKind.namedColor.name])
    }
}
