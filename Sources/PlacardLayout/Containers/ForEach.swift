/// A view for each element of a collection, with no container around them.
public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content: View>: View {
    public typealias Body = Never
    package let data: Data
    private let id: KeyPath<Data.Element, ID>
    package let content: (Data.Element) -> Content

    /// Makes a view for each element. A page never changes, so `id` need not be unique.
    public init(_ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content)
    {
        self.data = data
        self.id = id
        self.content = content
    }

    /// Makes a view for each identifiable element.
    public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content)
    where Data.Element: Identifiable, ID == Data.Element.ID {
        self.init(data, id: \.id, content: content)
    }

    /// Makes a view for each number of a range.
    public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content)
    where Data == Range<Int>, ID == Int {
        self.init(data, id: \.self, content: content)
    }

    public func _resolve(in context: _ResolveContext, into nodes: inout _NodeList) {
        guard let inner = context.descending() else { return }
        for (index, element) in data.enumerated() {
            if index % 1024 == 1023 {
                do { try context.session.monitor.check() } catch { return context.session.report(error) }
            }
            let start = nodes.nodes.count
            content(element)._resolve(in: inner, into: &nodes)
            guard context.marksSections else { continue }
            for node in nodes.nodes[start...] { node.note(ViewTag.self, AnyHashable(element[keyPath: id])) }
        }
    }
}
