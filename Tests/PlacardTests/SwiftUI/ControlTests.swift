import Foundation
import PlacardViews
import Testing

struct ControlTests {
    private static func controls() -> [(view: any View, words: String)] {
        let day = Date(timeIntervalSince1970: 1_741_521_600)
        return [
            (Button("Send") {}, "Send"),
            (AsyncImage(url: nil) { _ in Text("Waiting") }, "Waiting"),
            (DatePicker("Due", selection: .constant(day), displayedComponents: .date), "Due Mar 9, 2025"),
            (DisclosureGroup("More", isExpanded: .constant(true)) { Text("Inside") }, "More Inside"),
            (Menu("Sort") { Text("Hidden") }, "Sort"),
            (ShareLink("Pass on", item: "x"), "Pass on"),
            (Picker("Size", selection: .constant("M")) { ForEach(["S", "M"], id: \.self) { Text($0) } }, "Size M"),
            (TabView(selection: .constant(1)) { ForEach(0..<2) { Text("Tab \($0)").tag($0) } }, "Tab 1"),
            (NavigationStack { Text("Root") }, "Root"),
            (ScrollViewReader { _ in Text("Scrolled") }, "Scrolled"),
            (Stepper("Guests", value: .constant(2), in: 1...5), "Guests"),
            (TextField("Name", text: .constant("Ada")), "Ada"),
            (SecureField("Password", text: .constant("abc")), "•••"),
            (TimelineView(.everyMinute) { _ in Text("Tick") }, "Tick"),
            (Toggle("Paid", isOn: .constant(true)), "Paid"),
        ]
    }

    @Test(arguments: controls().indices) func drawsItsWords(index: Int) throws {
        let (view, words) = Self.controls()[index]
        let box = try Sandbox()
        try box.draw(AnyView(view), as: .pdf, width: 300)
        #expect(try box.text(ofPDF: "drawn.pdf").hasPrefix(words))
    }

    @Test func aToggleAndASliderDrawTheirValues() throws {
        func picture(_ view: some View) throws -> Data { try drawingRenderer.png(view, width: 200).data }
        #expect(try picture(Toggle("Paid", isOn: .constant(true))) != picture(Toggle("Paid", isOn: .constant(false))))
        #expect(try picture(Slider(value: .constant(0.2))) != picture(Slider(value: .constant(0.8))))
    }

    @Test func onlyAWidgetsBackgroundBringsMargins() throws {
        func picture(_ placement: ContainerBackgroundPlacement) throws -> Data {
            try drawingRenderer.png(Color.black.frame(height: 20).containerBackground(.red, for: placement), width: 100)
                .data
        }
        #expect(try picture(.widget) != picture(.navigation))
    }
}
