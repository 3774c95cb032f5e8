import Foundation
import PlacardLayout
import Testing

/// Sizes and frames that SwiftUI gives. Most were recorded on macOS by github.com/mburger89/MetalUI; a few come from
/// objc.io's "HStack's Child Ordering" and stackotter/swiftui-layout-edge-cases. `derivedCases` were not recorded:
/// they are worked out from the rules, for trees from that last project, Tokamak and OpenSwiftUI.
struct SwiftUIParityTests {
    @Test func stacks() throws {
        try check(100, 50, gives: "100x20", "0,0 50x20; 50,0 50x20") {
            HStack(spacing: 0) {
                wide(0, 80).id(0)
                wide(0, 80).id(1)
            }
        }
        try check(100, 50, gives: "100x20", "0,0 40x20; 40,0 60x20") {
            HStack(spacing: 0) {
                wide(20, 100).id(0)
                wide(60, 100).id(1)
            }
        }
        try check(100, 50, gives: "100x20", "0,0 40x20; 40,0 30x20; 70,0 30x20") {
            HStack(spacing: 0) {
                wide(0, 80).id(0)
                block(30, 20).id(1)
                block(30, 20).id(2)
            }
        }
        try check(70, 50, gives: "70x20", "0,0 30x20; 30,0 40x20") {
            HStack(spacing: 0) {
                wide(0, 100).id(0)
                wide(40, 60).id(1)
            }
        }
        try check(60, 50, gives: "75x20", "0,0 30x20; 30,0 0x20; 30,0 45x20") {
            HStack(spacing: 0) {
                wide(30, 40).id(0)
                wide(0, 100).id(1)
                block(45, 20).id(2)
            }
        }
        try check(100, 50, gives: "160x20", "0,0 80x20; 80,0 80x20") {
            HStack(spacing: 0) {
                block(80, 20).id(0)
                block(80, 20).id(1)
            }
        }
        try check(200, 50, gives: "200x20", "0,0 20x20; 20,0 180x20") {
            HStack(spacing: 0) {
                block(20, 20).id(0)
                wide(0, .infinity).id(1)
            }
        }
        try check(200, 50, gives: "200x20", "50,0 20x20; 120,0 80x20") {
            HStack(spacing: 0) {
                block(20, 20).id(0).frame(maxWidth: .infinity)
                wide(0, 80).id(1)
            }
        }
        try check(nil, nil, gives: "48x20", "0,0 20x20; 28,0 20x20") {
            HStack {
                block(20, 20).id(0)
                block(20, 20).id(1)
            }
        }
        try check(nil, nil, gives: "40x30", "0,20 20x10; 20,0 20x30") {
            HStack(alignment: .bottom, spacing: 0) {
                block(20, 10).id(0)
                block(20, 30).id(1)
            }
        }
        try check(nil, nil, gives: "30x40", "0,0 30x20; 0,20 30x20") {
            VStack(spacing: 0) {
                wide(0, .infinity).id(0)
                block(30, 20).id(1)
            }
        }
        try check(100, 80, gives: "40x80", "0,0 20x80; 20,25 20x30") {
            HStack(spacing: 0) {
                tall(0, .infinity).id(0)
                block(20, 30).id(1)
            }
        }
        try check(nil, nil, gives: "30x80", "0,0 30x20; 0,20 30x20") {
            VStack(spacing: 0) {
                area.id(0)
                block(30, 20).id(1)
            }
        }
        try check(100, 50, gives: "100x30", "0,11.25 80x7.5; 80,0 20x30") {
            HStack(spacing: 0) {
                area.id(0)
                block(20, 30).id(1)
            }
        }
        try check(300, 100, gives: "300x100", "0,0 100x100; 100,0 100x100; 200,0 100x100") {
            HStack(spacing: 0) {
                Color.red.id(0)
                Color.red.id(1)
                Color.red.id(2)
            }
        }
        try check(150, 100, gives: "175x100", "0,0 75x100; 75,0 100x100") {
            HStack(spacing: 0) {
                Color.red.id(0).frame(maxWidth: 100)
                Color.red.id(1).frame(minWidth: 100)
            }
        }
        try check(100, 0, gives: "100x85") {
            VStack(spacing: 0) {
                Color.red.frame(minHeight: 5, maxHeight: 100)
                Color.red.frame(minHeight: 80)
            }
        }
    }

    @Test func priorities() throws {
        try check(100, 50, gives: "100x20", "0,0 70x20; 70,0 30x20") {
            HStack(spacing: 0) {
                wide(0, 80).id(0).layoutPriority(1)
                wide(30, 80).id(1)
            }
        }
        try check(100, 50, gives: "100x20", "0,0 80x20; 80,0 20x20") {
            HStack(spacing: 0) {
                wide(0, 80).id(0).layoutPriority(1)
                wide(0, 80).id(1)
            }
        }
        try check(200, 50, gives: "200x20", "0,0 0x20; 0,0 200x20") {
            HStack(spacing: 0) {
                wide(0, .infinity).id(0)
                wide(0, .infinity).id(1).layoutPriority(1)
            }
        }
        try check(100, 50, gives: "100x20", "0,0 80x20; 80,0 20x20") {
            HStack(spacing: 0) {
                HStack { wide(0, 80).id(0).layoutPriority(1) }
                wide(0, 80).id(1)
            }
        }
    }

    @Test func spacers() throws {
        try check(nil, nil, gives: "48x20", "0,0 20x20; 28,0 20x20") {
            HStack {
                block(20, 20).id(0)
                Spacer()
                block(20, 20).id(1)
            }
        }
        try check(nil, nil, gives: "80x20", "0,0 20x20; 60,0 20x20") {
            HStack(spacing: 20) {
                block(20, 20).id(0)
                Spacer(minLength: 0)
                block(20, 20).id(1)
            }
        }
        try check(200, 50, gives: "200x20", "0,0 20x20; 180,0 20x20") {
            HStack(spacing: 0) {
                block(20, 20).id(0)
                Spacer()
                block(20, 20).id(1)
            }
        }
        try check(200, 50, gives: "200x20", "90,0 20x20") {
            HStack(spacing: 0) {
                Spacer(minLength: 50)
                block(20, 20).id(0)
                Spacer()
            }
        }
        try check(100, 50, gives: "20x50", "0,30 20x20") {
            VStack(spacing: 0) {
                Spacer()
                block(20, 20).id(0)
            }
        }
        try check(100, 50, gives: "100x20", "0,0 80x20; 88,0 12x20") {
            HStack(spacing: 0) {
                block(80, 20).id(0)
                Spacer()
                wide(0, 80).id(1)
            }
        }
        try check(200, 50, gives: "200x20", "0,0 96x20; 104,0 96x20") {
            HStack(spacing: 0) {
                wide(0, .infinity).id(0)
                Spacer()
                wide(0, .infinity).id(1)
            }
        }
        try check(100, 50, gives: "20x50", "0,15 20x20") {
            HStack(spacing: 0) {
                VStack { Spacer() }
                block(20, 20).id(0)
            }
        }
        try check(200, 50, gives: "50x20", "0,0 20x20; 30,0 20x20") {
            HStack(spacing: 0) {
                block(20, 20).id(0)
                Spacer().frame(width: 10)
                block(20, 20).id(1)
            }
        }
        try check(200, 50, gives: "200x50", "0,15 20x20; 180,15 20x20") {
            HStack(spacing: 0) {
                block(20, 20).id(0)
                ZStack { Spacer() }
                block(20, 20).id(1)
            }
        }
    }

    @Test func frames() throws {
        try check(300, 200, gives: "60x40", "20,10 20x20") {
            block(20, 20).id(0).frame(width: 60, height: 40)
        }
        try check(300, 200, gives: "60x20", "20,0 20x20") {
            block(20, 20).id(0).frame(width: 60)
        }
        try check(nil, nil, gives: "60x40", "40,20 20x20") {
            block(20, 20).id(0).frame(width: 60, height: 40, alignment: .bottomTrailing)
        }
        try check(300, 200, gives: "50x20", "15,0 20x20") {
            block(20, 20).id(0).frame(width: 100).frame(width: 50)
        }
        try check(nil, nil, gives: "80x160", "-60,0 200x160") {
            block(200, 160).id(0).frame(idealWidth: 80)
        }
        try check(nil, nil, gives: "80x20", "30,0 20x20") {
            block(20, 20).id(0).frame(minWidth: 40, idealWidth: 80, maxWidth: 120)
        }
        try check(60, 60, gives: "60x20", "20,0 20x20") {
            block(20, 20).id(0).frame(minWidth: 40, maxWidth: 80)
        }
        try check(30, 30, gives: "40x20", "10,0 20x20") {
            block(20, 20).id(0).frame(minWidth: 40, maxWidth: 80)
        }
        try check(100, 100, gives: "80x20", "30,0 20x20") {
            block(20, 20).id(0).frame(maxWidth: 80)
        }
        try check(100, 100, gives: "40x20", "10,0 20x20") {
            block(20, 20).id(0).frame(minWidth: 40)
        }
        try check(nil, nil, gives: "80x160", "-60,0 200x160") {
            block(200, 160).id(0).frame(maxWidth: 80)
        }
        try check(10, 10, gives: "20x20", "0,0 20x20") {
            block(20, 20).id(0).frame(maxWidth: 80)
        }
        try check(100, 100, gives: "200x160", "0,0 200x160") {
            block(200, 160).id(0).frame(maxWidth: .infinity)
        }
    }

    @Test func leaves() throws {
        try check(nil, nil, gives: "10x10") {
            Color.red
        }
        try check(100, 60, gives: "60x60") {
            Circle()
        }
        try check(100, nil, gives: "100x100") {
            Circle()
        }
        try check(100, nil, gives: "100x20") {
            Image("40x20").resizable()
        }
    }

    @Test func aspectRatios() throws {
        try check(nil, nil, gives: "100x60", "0,5 100x50") {
            Image("40x20").resizable().id(0).scaledToFit().frame(width: 100, height: 60)
        }
        try check(nil, nil, gives: "100x60", "-10,0 120x60") {
            Image("40x20").resizable().id(0).scaledToFill().frame(width: 100, height: 60)
        }
        try check(100, 60, gives: "120x60") {
            Image("40x20").resizable().scaledToFill()
        }
        try check(100, nil, gives: "100x50") {
            Image("40x20").resizable().scaledToFill()
        }
        try check(nil, nil, gives: "40x20") {
            Image("40x20").resizable().scaledToFit()
        }
        try check(nil, nil, gives: "100x60", "20,0 60x60") {
            Image("40x20").resizable().id(0).aspectRatio(1, contentMode: .fit).frame(width: 100, height: 60)
        }
        try check(100, 60, gives: "100x100") {
            Color.red.scaledToFill()
        }
        try check(500, 300, gives: "168x95", "0,0 168x95") {
            block(168, 95).id(0).aspectRatio(16 / 9, contentMode: .fit)
        }
    }

    @Test func layers() throws {
        try check(nil, nil, gives: "60x40", "0,0 60x20; 0,0 20x40") {
            ZStack(alignment: .topLeading) {
                block(60, 20).id(0)
                block(20, 40).id(1)
            }
        }
        try check(100, 80, gives: "100x80", "0,0 100x80; 40,30 20x20") {
            ZStack {
                Color.red.id(0)
                block(20, 20).id(1)
            }
        }
        try check(60, 40, gives: "30x20", "2.5,5 15x10; 0,0 20x20") {
            ZStack {
                half.id(0)
                block(20, 20).id(1)
            }
        }
        try check(300, 300, gives: "60x40", "0,0 60x40; 0,0 60x40") {
            block(60, 40).id(0).overlay { Color.red.id(1) }
        }
        try check(nil, nil, gives: "60x40", "0,0 60x40; 0,0 100x100") {
            block(60, 40).id(0).overlay(alignment: .topLeading) { block(100, 100).id(1) }
        }
        try check(nil, nil, gives: "60x40", "0,0 60x40; 20,10 20x20; 15,15 30x10") {
            block(60, 40).id(0).overlay {
                block(20, 20).id(1)
                block(30, 10).id(2)
            }
        }
        try check(nil, nil, gives: "60x40", "0,0 60x40; 32.5,25 15x10; 30,20 20x20") {
            block(60, 40).id(0).background(alignment: .bottomTrailing) {
                half.id(1)
                block(20, 20).id(2)
            }
        }
        try check(nil, nil, gives: "36x36", "8,8 20x20; 8,8 20x20") {
            block(20, 20).id(0).background { Color.red.id(1) }.padding(8)
        }
        try check(nil, nil, gives: "44x44", "12,12 20x20; 4,4 36x36") {
            block(20, 20).id(0).padding(8).background { Color.red.id(1) }.padding(4)
        }
    }

    @Test func groups() throws {
        try check(nil, nil, gives: "120x26", "8,8 30x10; 62,8 50x10") {
            HStack {
                Group {
                    block(30, 10).id(0)
                    block(50, 10).id(1)
                }.padding(8)
            }
        }
        try check(nil, nil, gives: "148x10", "20,0 30x10; 88,0 50x10") {
            HStack {
                Group {
                    block(30, 10).id(0)
                    block(50, 10).id(1)
                }.frame(width: 70)
            }
        }
        // Each member gets a background of its own, so there is no one id to look up.
        let backed = try measure {
            HStack {
                Group {
                    block(30, 10)
                    block(50, 10)
                }.background { Color.blue }
            }
        }
        #expect(backed.size == "88x10")
        #expect(backed.fills == [["0,0 30x10", "0,0 30x10", "38,0 50x10", "38,0 50x10"]])
    }

    @Test func derivedCases() throws {
        try check(100, 85, gives: "100x122.5", "0,0 100x42.5; 0,42.5 100x80") {
            VStack(spacing: 0) {
                Color.red.id(0).frame(minHeight: 5, maxHeight: 100)
                Color.red.id(1).frame(minHeight: 80)
            }
        }
        try check(500, 500, gives: "500x500", "0,0 500x246; 0,254 500x246") {
            VStack {
                Color.red.id(0)
                Color.red.id(1)
            }
        }
        try check(500, 500, gives: "500x500", "0,0 500x50; 0,58 500x442") {
            VStack {
                Color.red.id(0).frame(minHeight: 50)
                Color.red.id(1).layoutPriority(1)
            }
        }
        try check(500, 500, gives: "100x100", "0,16.67 100x66.67") {
            Color.red.id(0).aspectRatio(1.5, contentMode: .fit).frame(width: 100, height: 100)
        }
        try check(500, 500, gives: "100x100", "0,-50 100x200") {
            Color.red.id(0).aspectRatio(0.5, contentMode: .fill).frame(width: 100, height: 100)
        }
        try check(200, 200, gives: "82x62", "16,16 50x30") {
            block(50, 30).id(0).padding()
        }
        try check(200, 200, gives: "180x80", "0,15 50x50; 130,15 50x50") {
            HStack {
                block(50, 50).id(0)
                Spacer(minLength: 50)
                block(50, 50).id(1)
            }.frame(width: 180, height: 80)
        }
        try check(200, 200, gives: "200x200", "0,0 200x75; 95,95 10x10; 0,125 200x75") {
            VStack(spacing: 20) {
                Color.red.id(0)
                block(10, 10).id(1)
                Color.red.id(2)
            }
        }
        try check(200, 200, gives: "40x40", "0,-30 100x100; 0,-10 60x60; 0,0 40x40") {
            ZStack(alignment: .leading) {
                block(100, 100).id(0).layoutPriority(-0.1)
                block(60, 60).id(1)
                block(40, 40).id(2).layoutPriority(1)
            }
        }
    }

    private func check(
        _ width: CGFloat?, _ height: CGFloat?, gives size: String, _ frames: String = "",
        sourceLocation: SourceLocation = #_sourceLocation, @ViewBuilder content: () -> some View
    ) throws {
        let proposing = Proposing(offer: ProposedViewSize(width: width, height: height))
        let result = try measure { proposing(content) }
        let found = (0..<result.pagination.frames.count).compactMap { result[$0] }.joined(separator: "; ")
        #expect(result.size == size, sourceLocation: sourceLocation)
        #expect(found == frames, sourceLocation: sourceLocation)
    }

    private func length(_ offer: CGFloat?, _ low: CGFloat, _ high: CGFloat) -> CGFloat {
        min(high, max(low, offer ?? (high.isFinite ? high : 10)))
    }

    private func wide(_ low: CGFloat, _ high: CGFloat) -> some View {
        leaf { CGSize(width: length($0.width, low, high), height: 20) }
    }

    private func tall(_ low: CGFloat, _ high: CGFloat) -> some View {
        leaf { CGSize(width: 20, height: length($0.height, low, high)) }
    }

    private var half: some View { leaf { CGSize(width: ($0.width ?? 0) / 2, height: 10) } }

    /// Like text, it grows taller as it narrows.
    private var area: some View {
        leaf { proposal in
            let width = length(proposal.width ?? 10, 1, 1000)
            return CGSize(width: width, height: 600 / width)
        }
    }
}
