import Foundation
import PlacardLayout

/// Marks, as a ``Chart`` takes them. Conform by describing your ``body`` in terms of other marks.
public protocol ChartContent {
    /// The type of what it is made of.
    associatedtype Body: ChartContent

    /// What it is made of.
    @ChartContentBuilder var body: Body { get }

    /// The engine's way to its marks. Neither call nor implement it.
    var _marks: _MarkList { get }
}

extension ChartContent {
    public var _marks: _MarkList { body._marks }
}

extension Never: ChartContent {
    public var _marks: _MarkList { switch self {} }
}

/// The marks of some content, in order. It has no members to use.
public struct _MarkList: ChartContent {
    var marks: [Mark]

    package init(_ marks: [Mark]) { self.marks = marks }

    public var _marks: _MarkList { self }

    public var body: _MarkList { self }
}

/// The marks of a block. It is a view only so that a `ForEach` can hold it.
public struct _ChartBlock: View {
    let list: _MarkList

    public var body: some View { FaultView(Diagnostic(.layout, "marks must stand inside a Chart")) }
}

/// Builds a chart's content from a list of marks, with `if`, `switch` and `for`.
@resultBuilder
public enum ChartContentBuilder {
    public static func buildExpression(_ content: some ChartContent) -> _MarkList { content._marks }

    public static func buildBlock(_ lists: _MarkList...) -> _MarkList { buildArray(lists) }

    public static func buildOptional(_ list: _MarkList?) -> _MarkList { list ?? _MarkList([]) }

    public static func buildEither(first: _MarkList) -> _MarkList { first }

    public static func buildEither(second: _MarkList) -> _MarkList { second }

    public static func buildArray(_ lists: [_MarkList]) -> _MarkList { _MarkList(lists.flatMap(\.marks)) }
}

extension ForEach: ChartContent where Content == _ChartBlock {
    /// Makes marks for each element.
    @_disfavoredOverload
    public init(
        _ data: Data, id: KeyPath<Data.Element, ID>, @ChartContentBuilder content: @escaping (Data.Element) -> _MarkList
    ) {
        self.init(data, id: id) { _ChartBlock(list: content($0)) }
    }

    /// Makes marks for each identifiable element.
    @_disfavoredOverload
    public init(_ data: Data, @ChartContentBuilder content: @escaping (Data.Element) -> _MarkList)
    where Data.Element: Identifiable, ID == Data.Element.ID {
        self.init(data, id: \.id, content: content)
    }

    /// Makes marks for each number of a range.
    @_disfavoredOverload
    public init(_ data: Range<Int>, @ChartContentBuilder content: @escaping (Int) -> _MarkList)
    where Data == Range<Int>, ID == Int {
        self.init(data, id: \.self, content: content)
    }

    public var _marks: _MarkList { _MarkList(data.flatMap { content($0).list.marks }) }
}
