import Foundation
import PlacardData
import PlacardLayout

extension Element {
    /// What a table, a chart or a part of one needs beyond its required attributes.
    var lack: String? {
        if isOf(.chart), childElements.allSatisfy({ $0.isOf(.definition) }) {
            return "<Chart> needs a mark, such as <BarMark>"
        }
        if isOf(.inlineImage),
            [ElementKind.name.name, ElementKind.systemName.name].count(where: { settings[$0] != nil }) != 1
        {
            return #"<Image> needs the attribute "name", or else "systemName""#
        }
        if let lack = MarkElement.lack(of: self) { return lack }
        if isOf(.table), !childElements.contains(where: { $0.isOf(.column) }) { return "<Table> needs a <Column>" }
        guard isOf(.column), settings[ElementKind.cellValue.name] == nil else { return nil }
        if children.isEmpty { return #"<Column> needs the attribute "value", or views inside it"# }
        return settings[ElementKind.totals.name] == nil
            ? nil : #"a <Column> with a total needs the attribute "value", which is what is totalled"#
    }
}
