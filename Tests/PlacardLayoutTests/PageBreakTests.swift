import Foundation
import PlacardLayout
import Testing

struct PageBreakTests {
    private let a = Text("a")
    private let b = Text("b")

    @Test func endsThePage() throws {
        #expect(
            try flow {
                a
                PageBreak()
                b
            }.outline == "a | b")
    }

    @Test func makesNoBlankPage() throws {
        #expect(
            try flow {
                PageBreak()
                a
            }.outline == "a")
        #expect(
            try flow {
                a
                PageBreak()
            }.outline == "a")
        #expect(
            try flow {
                a
                PageBreak()
                PageBreak()
                b
            }.outline == "a | b")
        #expect(
            try flow {
                Divider()
                PageBreak()
                a
            }.outline == "a")
        #expect(
            try flow {
                a
                PageBreak()
                column { PageBreak() }.padding(4)
            }.outline == "a")
        #expect(
            try flow {
                a
                PageBreak()
                column {}
            }.outline == "a")
        #expect(
            try flow {
                column {
                    a
                    PageBreak()
                }
                column {
                    PageBreak()
                    b
                }
            }.outline == "a | b")
        #expect(try flow { PageBreak() }.pages.count == 1)
    }

    @Test func worksFromInsideOtherViews() throws {
        #expect(
            try flow {
                column {
                    a
                    PageBreak()
                    b
                }.padding(2).keepTogether()
            }.outline == "a | b")
        #expect(
            try flow {
                column {
                    a
                    PageBreak()
                }.background(.red)
                b
            }.outline == "a | b")
        #expect(
            try flow {
                a
                column { column { PageBreak() } }
                b
            }.outline == "a | b")
        #expect(
            try flow {
                Group {
                    a
                    PageBreak()
                    b
                }.frame(height: 12)
            }.outline == "a | b")
        #expect(
            try flow {
                HStack {
                    column {
                        a
                        PageBreak()
                        b
                    }
                }
            }.outline == "a | b")
    }

    @Test func openingBreakTakesPaddingBackgroundAndTitleWithIt() throws {
        let result = try flow {
            a
            column {
                PageBreak()
                b
            }.padding(4).background(.red).navigationTitle("T")
        }
        #expect(result.fills == [[], ["0,0 100x18"]])
        #expect(result.pagination.titles == [[], ["T"]])
        #expect(
            try flow {
                a
                Group {
                    PageBreak()
                    b
                }.navigationTitle("T")
            }.pagination.titles == [[], ["T"]])
    }

    @Test func repeatsTheSectionHeader() throws {
        #expect(
            try flow {
                Section(header: Text("H")) {
                    a
                    PageBreak()
                    b
                }
            }.outline == "H a | H b")
        #expect(
            try flow {
                Section(header: Text("H")) {
                    a
                    PageBreak()
                    column {
                        PageBreak()
                        b
                    }
                }
            }.outline == "H a | H b")
    }

    @Test func overridesKeepWithNext() throws {
        #expect(
            try flow {
                a
                Text("h").keepWithNext()
                PageBreak()
                b
            }.outline == "a h | b")
    }
}
