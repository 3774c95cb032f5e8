import Foundation
import PlacardViews
import Testing

struct ScreenTests {
    private final class Basket: ObservableObject {
        @Published var count = 3
    }

    private struct Badge: View {
        @EnvironmentObject private var basket: Basket
        @State private var note = "first"

        var body: some View {
            Button("\(basket.count) \(note)") { note = "second" }.onAppear { note = "third" }
                .sheet(isPresented: .constant(true)) { Text("sheet") }.toolbar { Text("tool") }
        }
    }

    @MainActor private final class Account {
        var name = "Ada"
    }

    private struct Greeting: @MainActor View {
        let account: Account

        @MainActor var body: some View { Text(account.name) }
    }

    private func text(_ view: some View, width: CGFloat = 300) throws -> String {
        let box = try Sandbox()
        try box.draw(view, as: .pdf, width: width)
        return try box.text(ofPDF: "drawn.pdf")
    }

    @Test func stateKeepsItsFirstValue() throws { #expect(try text(Badge().environmentObject(Basket())) == "3 first") }

    @Test func aMissingEnvironmentObjectIsAnError() {
        #expect(drawingFailure { try drawingRenderer.png(Badge()) }.contains("needs an environment object of Basket"))
    }

    @MainActor @Test func aMainActorModelCanBeRead() throws {
        #expect(try ImageRenderer(content: Greeting(account: Account())).pdfData().starts(with: "%PDF".utf8))
    }

    @Test func aPickerShowsItsChoice() throws {
        let picker = Picker("Size", selection: .constant("M")) { ForEach(["S", "M"], id: \.self) { Text($0) } }
        #expect(try text(picker) == "Size M" && text(picker.pickerStyle(.segmented)) == "S M")
    }

    @Test func whatWouldBeLeftOutIsAnError() throws {
        let tabs = TabView { ForEach(0..<2) { Text("\($0)") } }
        #expect(drawingFailure { try drawingRenderer.pdf(tabs) }.contains("only one of its 2 tabs"))
    }

    @Test func redactedTextIsNotInTheFile() throws {
        #expect(try text(Text("secret").redacted(reason: .privacy)).isEmpty)
    }

    @Test func textModifiersChangeWhatIsShown() throws {
        #expect(try text(Text("ab \(2.5, specifier: "%.2f")").textCase(.uppercase)) == "AB 2.50")
        let long = Text("start abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz end").lineLimit(1)
        #expect(try text(long.truncationMode(.middle)).wholeMatch(of: /start.*….*end/) != nil)
        #expect(try text(long.truncationMode(.head)).wholeMatch(of: /….*end/) != nil)
    }

    @Test func listsAndGridsFlowOverPages() throws {
        let rows = ForEach(0..<90) { Text("r\($0)") }
        let views = [
            AnyView(List { Section(header: Text("Head")) { rows } }),
            AnyView(LazyVGrid(columns: [GridItem(), GridItem()]) { Section(header: Text("Head")) { rows } }),
        ]
        for view in views {
            let box = try Sandbox()
            let rendering = try drawingRenderer.pdf(Document(page: .a6) { view })
            try box.write(rendering.data, to: "a.pdf")
            let words = try box.output(of: "pdftotext -layout a.pdf -").split(whereSeparator: \.isWhitespace).map(
                String.init)
            #expect(words.filter { $0 != "Head" } == (0..<90).map { "r\($0)" } && rendering.diagnostics.isEmpty)
            #expect(try words.count { $0 == "Head" } == box.pageCount(ofPDF: "a.pdf") && words.count > 91)
        }
    }

    @Test func anAdaptiveGridHasAsManyColumnsAsFit() throws {
        let grid = LazyVGrid(columns: [GridItem(.adaptive(minimum: 90), spacing: 10)], spacing: 0) {
            ForEach(0..<4) { Color.red.frame(height: 10).id($0) }
        }
        let layout = try drawingRenderer.measure(grid, in: ProposedViewSize(width: 320, height: nil))
        #expect(layout.size == CGSize(width: 320, height: 20))
    }

    @Test func aCanvasAndABarDrawWhereTheyAreTold() throws {
        let canvas = Canvas { context, size in
            context.translateBy(x: size.width / 2, y: 0)
            context.fill(Path(CGRect(x: 0, y: 0, width: 10, height: 10)), with: .color(.black))
        }
        let drawn = try Sandbox().drawnPixels(canvas.frame(width: 40, height: 10), as: .png)
        #expect(drawn.has([0, 0, 0], x: 50, y: 10) && drawn.has([255, 255, 255], x: 30, y: 10))
        let bar = try Sandbox().drawnPixels(ProgressView(value: 3, total: 4).tint(.black).frame(width: 100), as: .png)
        #expect(bar.has([0, 0, 0], x: 145, y: 4) && !bar.has([0, 0, 0], x: 155, y: 4))
    }

    @Test func aDesignWithNoFontIsAWarning() throws {
        let box = try Sandbox()
        try box.output(of: "cp /usr/share/fonts/*/inter/Inter-Regular.* .")
        let renderer = Renderer(fonts: [box.folder], usesSystemFonts: false)
        for design in [Font.Design.serif, .monospaced, .rounded] {
            #expect(try renderer.pdf(Text("a").fontDesign(design)).diagnostics.map(\.kind) == [.font])
        }
    }

    @Test func aPaddedSpacerKeepsItsDistance() throws {
        let row = HStack {
            Color.red.frame(width: 10, height: 10)
            Spacer(minLength: 0).padding(.leading, 1)
            Color.red.frame(width: 10, height: 10)
        }
        #expect(try drawingRenderer.measure(row).size.width == 29)
    }

    @Test func templatesHaveTheSameViews() throws {
        let content = """
            <List><Label title='{{name}}' systemImage='star.fill'/><LabeledContent title='a' value='b'/></List>
            <GroupBox title='c' shadow='3 0 1'><Gauge value='0.5' style='circular' currentValueLabel='d'/></GroupBox>
            <LazyVGrid columns='2' textCase='uppercase'><Text>e</Text><ProgressView value='1' total='2' title='f'/></LazyVGrid>
            """
        #expect(try TemplateFixture().text(content).filter(\.isLetter) == "AdaabcdEF")
    }

    @Test func aMeterOutOfItsRangeIsAWarning() throws {
        #expect(
            try Sandbox(template: "<Card><Gauge value='400' maximum='300'/></Card>").render("").errors.contains(
                "400 lies outside"))
    }

    @Test func aSecretIsDotsAndADateIsShown() throws {
        #expect(try text(SecureField("PIN", text: .constant("1234"))) == "••••")
        let day = DatePicker("Day", selection: .constant(.init(timeIntervalSince1970: 0)), displayedComponents: .date)
        #expect(try text(day) == "Day Jan 1, 1970")
    }

    @Test func aSymbolThatAsksForItsOwnColoursIsAWarning() throws {
        let sun = Image(systemName: "sun.max.fill")
        let views = [
            AnyView(sun.symbolRenderingMode(.multicolor)), AnyView(VStack { sun }.symbolRenderingMode(.multicolor)),
            AnyView(sun.symbolRenderingMode(.hierarchical)), AnyView(Text("A").symbolRenderingMode(.multicolor)),
        ]
        #expect(try views.map { try Renderer().png($0, width: 50).diagnostics.count } == [1, 1, 0, 0])
    }

    private struct Level: Shape {
        @EnvironmentObject private var basket: Basket

        func path(in rect: CGRect) -> Path { Path(CGRect(x: 0, y: 0, width: CGFloat(basket.count) * 10, height: 20)) }
    }

    @Test func aShapeGetsItsObjectThroughWrappersOrIsAnError() throws {
        let wrapped = AnyShape(Level().scale(1)).fill(.black).frame(width: 60, height: 20)
        let shown = try Sandbox().drawnPixels(wrapped.environmentObject(Basket()), as: .png)
        #expect(shown.has([0, 0, 0], x: 56, y: 20) && shown.has([255, 255, 255], x: 64, y: 20))
        for view in [AnyView(wrapped), AnyView(Level().stroke(.red)), AnyView(Color.red.clipShape(Level()))] {
            #expect(throws: Diagnostic.self) { try Renderer().png(view) }
        }
    }

    private struct Worded: ToggleStyle {
        func makeBody(configuration: Configuration) -> some View { Text(configuration.isOn ? "yes" : "no") }
    }

    @Test func aToggleTakesAStyleOfYourOwn() throws {
        #expect(try text(Toggle("Lift", isOn: .constant(true)).toggleStyle(Worded())) == "yes")
    }

    @Test func anInnerLineLimitReplacesAnOuterOneWhole() throws {
        let inner = Text("a\nb\nc").lineLimit(2...)
        #expect(try text(VStack { inner }.lineLimit(1)) == "a b c")
    }
}
