import Foundation
import PlacardLayout
import Testing

private enum NameKey: EnvironmentKey {
    static let defaultValue = "default"
}

extension EnvironmentValues {
    fileprivate var name: String {
        get { self[NameKey.self] }
        set { self[NameKey.self] = newValue }
    }
}

/// Calls its closure in its own body, under whatever has been set on it.
private struct Storing<Content: View>: View {
    @ViewBuilder let content: () -> Content

    var body: some View { content() }
}

private struct Owner: View {
    var flag = true
    @Environment(\.name) private var name
    var optional: Reader?
    @Environment(\.lineLimit) private var limit

    var body: some View {
        Group {
            Storing { Text(name) }
            ForEach(0..<1) { _ in Text("\(name)\(limit ?? 0)") }
            GeometryReader { _ in Text(name) }
            optional
        }
        .environment(\.name, "inner")
    }
}

private struct Reader: View {
    @Environment(\.name) private var name

    var body: some View { Text(name) }
}

@Suite struct EnvironmentTests {
    @Test func aStoredClosureReadsTheViewThatWroteIt() throws {
        let page = try flow { Owner(optional: Reader()).environment(\.name, "outer").lineLimit(2) }
        #expect(page.outline == "outer outer2 outer inner")
    }

    @Test func oneValueServesTwoPlaces() throws {
        let owner = Owner()
        let page = try flow {
            owner.environment(\.name, "a")
            owner.environment(\.name, "b")
        }
        #expect(page.texts == ["a", "a0", "a", "b", "b0", "b"])
    }

    @Test func modifiersShapesAndHelpersReadItToo() throws {
        struct Helper { @Environment(\.name) var name }
        struct Naming: ViewModifier {
            let helper = Helper()

            func body(content: Content) -> some View { Storing { Text(helper.name) }.environment(\.name, "inner") }
        }
        struct Bar: Shape {
            @Environment(\.name) private var name

            func path(in rect: CGRect) -> Path { Path(CGRect(x: 0, y: 0, width: name.count, height: 1)) }
        }
        let page = try flow {
            Group {
                Bar().fill(.red)
                EmptyView().modifier(Naming())
            }
            .environment(\.name, "abc")
        }
        #expect(page.texts == ["abc"] && page.pages[0].fillFrames.map(\.width) == [3])
    }

    @Test func aClassReadsTheInnermostView() throws {
        final class Old: View {
            @Environment(\.name) private var name

            var body: some View { ForEach(0..<1) { _ in Text(self.name) } }
        }
        #expect(try flow { Old().environment(\.name, "outer") }.texts == ["outer"])
    }
}
