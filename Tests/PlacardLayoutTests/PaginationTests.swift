import Foundation
import PlacardLayout
import Testing

struct PaginationTests {
    @Test func stackBreaksBetweenChildrenAndDropsTheGap() throws {
        let result = try flow { VStack(spacing: 8) { rows("a", 4) } }
        #expect(result.outline == "a1 a2 a3 | a4")
        #expect(result.origins.last == "0,8")
    }

    @Test func roundingDoesNotAddAPage() throws {
        #expect(try flow { ForEach(0..<500) { _ in block(10, 0.1) } }.pages.count == 1)
    }

    @Test(arguments: [
        (2, 5, "a1 a2 b1 b2 b3 | b4 b5"), (2, 4, "a1 a2 b1 b2 | b3 b4"), (4, 4, "a1 a2 a3 a4 | b1 b2 b3 b4"),
        (3, 3, "a1 a2 a3 | b1 b2 b3"), (0, 11, "b1 b2 b3 b4 b5 | b6 b7 b8 b9 | b10 b11"),
    ])
    func textLeavesTwoLinesOnEachSide(above: Int, lines: Int, outline: String) throws {
        let result = try flow {
            rows("a", above)
            paragraph("b", lines)
        }
        #expect(result.outline == outline)
    }

    @Test func paddingGoesWithTheFirstAndLastPiece() throws {
        let result = try flow { paragraph("a", 6).padding(.vertical, 7).frame(width: 80).background(.red) }
        #expect(result.outline == "a1 a2 a3 a4 | a5 a6")
        #expect(result.fills == [["0,0 80x47"], ["0,0 80x27"]])
        #expect(result.pages.map { $0.runs.first?.origin.brief } == ["10,15", "10,8"])
    }

    @Test func bottomPaddingTakesLinesWithIt() throws {
        #expect(try flow { paragraph("a", 5).padding(.bottom, 5) }.outline == "a1 a2 a3 | a4 a5")
    }

    @Test func borderAndClipAreRedrawnAndAnOverlayIsNot() throws {
        let result = try flow {
            paragraph("a", 7).clipped().border(.red, width: 2).overlay { Text("x").foregroundColor(Color(white: 0.75)) }
        }
        #expect(result.outline == "a1 a2 a3 a4 a5 x | a6 a7")
        #expect(result.pages.map { $0.strokes.map(\.path.boundingRect.brief) } == [["1,1 58x48"], ["1,1 58x18"]])
        #expect(result.warnings.isEmpty)
    }

    @Test func rowMovesWhole() throws {
        let result = try flow {
            rows("a", 3)
            HStack {
                column { rows("b", 4) }
                Text("c")
            }
        }
        #expect(result.outline == "a1 a2 a3 | b1 b2 b3 b4 c")
    }

    @Test func columnsOfATallRowSplitOnTheirOwn() throws {
        let result = try flow {
            Text("a")
            HStack(alignment: .top) {
                column { rows("b", 7) }
                column { rows("c", 5) }
            }
        }
        #expect(result.outline == "a b1 b2 b3 b4 c1 c2 c3 c4 | b5 b6 b7 c5")
    }

    @Test func rowNeverCutsItsText() throws {
        let result = try flow {
            HStack {
                VStack(spacing: 0) {
                    paragraph("a", 3)
                    paragraph("b", 2)
                }
                Divider()
            }
        }
        #expect(result.outline == "a1 a2 a3 b1 b2")
        #expect(result.fills == [["68,0 1x50"]])
    }

    @Test func scrollViewPassesThroughAndItsBackgroundFillsEachPage() throws {
        let document = Document(page: PageSize(width: 100, height: 60), margins: EdgeInsets(all: 5)) {
            ScrollView { paragraph("a", 7) }.background(.red)
        }
        let result = try Rendered(document)
        #expect(result.outline == "a1 a2 a3 a4 a5 | a6 a7")
        #expect(result.fills == [["0,0 100x60"], ["0,0 100x60"]])
    }

    @Test func geometryReaderReportsThePageAndPassesThrough() throws {
        let result = try flow {
            GeometryReader { proxy in
                column {
                    Text(proxy.size.brief)
                    rows("a", 5)
                }
            }
            Text("b")
        }
        #expect(result.outline == "100x50 a1 a2 a3 a4 | a5 b")
    }

    @Test func wrappedRowsBreakBetweenRows() throws {
        let result = try flow { ScrollView(.horizontal) { HStack { rows("a", 7).frame(width: 40) } } }
        #expect(result.outline == "a1 a2 a3 a4 a5 a6 | a7")
    }

    @Test func someViewsNeverSplit() throws {
        let text = paragraph("b", 4)
        let custom = Proposing(offer: ProposedViewSize(width: 100, height: nil))
        let views = [
            AnyView(ZStack { text }), AnyView(text.frame(height: 40)), AnyView(text.rotationEffect(.zero)),
            AnyView(custom { text }),
        ]
        for view in views {
            #expect(
                try flow {
                    rows("a", 3)
                    view
                }.outline == "a1 a2 a3 | b1 b2 b3 b4")
        }
        let picture = try flow {
            rows("a", 3)
            Image("40x40")
        }
        #expect(picture.pages.map { $0.pictures.map(\.brief) } == [[], ["0,0 40x40"]])
        #expect(
            try flow {
                rows("a", 3)
                block(40, 40)
            }.fills == [[], ["0,0 40x40"]])
    }

    @Test func dividerIsDroppedOnEitherSideOfABreak() throws {
        for count in [4, 5] {
            let result = try flow {
                rows("a", count)
                Divider().padding(.vertical, 2)
                Text("b")
            }
            #expect(result.fills == [[], []])
            #expect(result.origins.last == "0,8")
        }
        #expect(
            try flow {
                Text("a")
                Divider()
                Text("b")
            }.fills == [["0,10 100x1"]])
    }

    @Test func framedDividerIsDroppedAtABreakAndAFramedSpacerIsNot() throws {
        #expect(
            try flow {
                rows("a", 5)
                Divider().frame(height: 2)
                Text("b")
            }.fills == [[], []])
        let result = try flow {
            rows("a", 5)
            Spacer().frame(height: 20)
            Text("b")
        }
        #expect(result.origins.last == "0,28")
    }

    @Test func headerAndFooterCountThePages() throws {
        let document = Document(page: PageSize(width: 100, height: 110), margins: EdgeInsets()) {
            column { rows("a", 7).navigationTitle("T") }
        }
        let result = try Rendered(document.header { Text($0.title) }.footer { Text("\($0.number) of \($0.count)") })
        #expect(result.outline == "a1 a2 a3 a4 a5 a6 T 1 of 2 | a7 T 2 of 2")
        #expect(result.origins.suffix(3) == ["0,30", "47.5,14", "35,102"])
        #expect(result.pagination.pages(total: 20).outline.map(\.words.last) == ["1 of 20", "2 of 20"])
    }

    @Test func croppedPageMakesRoomForItsFooter() throws {
        let result = try Rendered(.cropped { block(40, 30) }.footer { _ in Text("f") })
        #expect(result.pages.map(\.size.brief) == ["40x52"])
        #expect(result.fills == [["0,0 40x30"]])
    }

    @Test func whatCannotFitIsPlacedWithAWarning() throws {
        let result = try flow {
            Text("a")
            block(10, 80)
            Text("b")
        }
        #expect(result.outline == "a |  | b")
        #expect(result.warnings == [.look])
        #expect(try flow { paragraph("a", 3).fixedSize() }.warnings.contains(.overflow))
        #expect(try flow { Text("a").offset(x: 200) }.warnings == [.overflow])
        #expect(try flow { Text("abcdef").fixedSize().frame(width: 10).clipped() }.warnings.isEmpty)
    }

    @Test func cardIsNeverSplit() throws {
        let result = try Rendered(
            .card(page: PageSize(width: 100, height: 50)) {
                column {
                    rows("a", 7)
                    PageBreak()
                }
            })
        #expect(result.pages.count == 1)
        #expect(result.warnings.contains(.overflow))
    }

    @Test func openPageGrowsWithItsContent() throws {
        let document = Document(page: PageSize(width: 100, height: nil), margins: EdgeInsets(all: 5)) {
            paragraph("a", 30)
        }
        #expect(try Rendered(document).pages.map(\.size.brief) == ["100x310"])
    }

    @Test func onlyOnePageCanHaveABack() throws {
        #expect(try Rendered(fiveLinePages { Text("a") }.back { Text("b") }).outline == "a | b")
        #expect(failure { try Rendered(fiveLinePages { rows("a", 6) }.back { Text("b") }) } == .layout)
    }
}
