import Foundation
import Testing

@testable import PlacardCharts
@testable import PlacardLayout

@Suite struct ChartTests {
    private func drawn(width: CGFloat = 300, height: CGFloat = 200, @ViewBuilder _ chart: () -> some View) throws
        -> Rendered
    {
        try Rendered(.card(page: PageSize(width: width, height: height), content: chart))
    }

    private func bars(_ values: [Double]) -> Chart {
        Chart(values.enumerated()) { BarMark(x: .value("X", "c\($0.offset)"), y: .value("Y", $0.element)) }
    }

    private func line(_ values: [Double?]) -> some View {
        Chart(values.enumerated()) { LineMark(x: .value("X", $0.offset), y: .value("Y", $0.element)) }
    }

    private func day(_ number: Double) -> Date { Date(timeIntervalSince1970: 1_735_689_600 + number * 86_400) }

    private func isClose(_ first: CGFloat, _ second: CGFloat) -> Bool { abs(first - second) < 0.01 }

    @Test func barsAreInProportionAndTicksLieAtTheirValues() throws {
        let result = try drawn { bars([10, 40, -20]) }
        let frames = result.pages[0].fillFrames
        #expect(isClose(frames[1].height, 4 * frames[0].height) && isClose(frames[2].height, 2 * frames[0].height))
        #expect(isClose(frames[0].maxY, frames[2].minY))
        #expect(result.texts == ["-20", "-10", "0", "10", "20", "30", "40", "c0", "c1", "c2"])
        let grid = result.pages[0].strokes.map(\.path.boundingRect.minY)
        #expect(
            isClose(grid[0], frames[2].maxY) && isClose(grid[3], frames[0].minY) && isClose(grid[6], frames[1].minY))
        #expect(zip(result.runs, grid.prefix(7)).allSatisfy { abs($0.inkFrame.midY - $1) < 2 })
    }

    @Test func barsLieStackAndStandSideBySide() throws {
        func frames(@ChartContentBuilder _ mark: (String, Int) -> some ChartContent) throws -> [CGRect] {
            try drawn { Chart([("a", 1), ("b", 3)]) { mark($0.0, $0.1) }.chartLegend(.hidden) }.pages[0].fillFrames
        }
        let stacked = try frames {
            BarMark(x: .value("X", $1), y: .value("Y", "one")).foregroundStyle(by: .value("S", $0))
        }
        #expect(isClose(stacked[0].maxX, stacked[1].minX) && isClose(stacked[1].width, 3 * stacked[0].width))
        let beside = try frames { BarMark(x: .value("X", "one"), y: .value("Y", $1)).position(by: .value("S", $0)) }
        #expect(beside[0].maxX <= beside[1].minX && isClose(beside[0].maxY, beside[1].maxY))
        let ranged = try frames { BarMark(x: .value("X", $0), yStart: .value("Y", $1), yEnd: .value("Y", 2 * $1)) }
        #expect(isClose(ranged[1].height, 3 * ranged[0].height) && ranged[1].maxY < ranged[0].minY)
    }

    @Test func anEmptyValueLeavesAGap() throws {
        let result = try drawn { line([1, 2, nil, 3, 4, .nan, 5]).chartXAxis(.hidden).chartYAxis(.hidden) }
        let moves = result.pages[0].strokes[0].path.elements.count { if case .move = $0 { true } else { false } }
        #expect(moves == 2 && result.pages[0].fillFrames.count == 1)
    }

    @Test(
        arguments: [
            ([7.0], "0 1 2 3 4 5 6 7"), ([0, 0], "0 1"), ([1e-9, 3e-9], "0 5E-10 1E-9 1.5E-9 2E-9 2.5E-9 3E-9"),
            ([1e15, 2e14], "0 200T 400T 600T 800T 1000T"), ([0.1, 0.3], "0.00 0.05 0.10 0.15 0.20 0.25 0.30"),
            ([-3, -1], "-3 -2 -1 0"), ([1001, 1004], "1,001 1,002 1,003 1,004"),
        ] as [([Double], String)])
    func anyValuesGetRoundTicks(values: [Double], expected: String) throws {
        let result = try drawn { line(values).chartXAxis(.hidden) }
        #expect(result.texts.joined(separator: " ") == expected && result.warnings.isEmpty)
    }

    @Test(arguments: [
        (3.0, "Jan 1/Jan 2/Jan 3/Jan 4"), (365, "Jan 2025/Mar/May/Jul/Sep/Nov/Jan 2026"),
        (4000, "2026/2028/2030/2032/2034"),
    ])
    func dateTicksFallOnTheCalendar(days: Double, expected: String) throws {
        let result = try drawn {
            Chart([0, days]) { LineMark(x: .value("X", day($0)), y: .value("Y", 1)) }.chartYAxis(.hidden)
        }
        #expect(result.texts.joined(separator: "/") == expected)
    }

    @Test func anAxisTakesMarksOfItsOwn() throws {
        let result = try drawn {
            Chart {
                ForEach(0..<3) { BarMark(x: .value("X", day(Double($0)), unit: .day), y: .value("Y", $0)) }
                RuleMark(y: .value("Y", 1)).annotation { Text("goal") }
            }
            .chartXAxis { AxisMarks(values: .stride(by: .day)) { AxisValueLabel(format: .dateTime.weekday()) } }
            .chartYAxis {
                AxisMarks(position: .leading, values: [0, 4]) { value in
                    AxisTick()
                    if let count = value.as(Int.self) { AxisValueLabel("\(count) pcs") }
                }
            }
        }
        #expect(result.texts == ["0 pcs", "4 pcs", "Wed", "Thu", "Fri", "goal"] && result.runs[0].origin.x == 0)
        #expect(isClose(result.runs[3].inkFrame.midX, result.pages[0].fillFrames[0].midX))
    }

    @Test func sectorsShareTheCircle() throws {
        let result = try drawn(width: 200) { Chart([1, 1, 2]) { SectorMark(angle: .value("A", $0), angularInset: 0) } }
        #expect(result.fills == [["100,0 100x100", "100,100 100x100", "0,0 100x200"]])
    }

    @Test func aSparklineStaysInItsFrame() throws {
        let result = try drawn(width: 60, height: 12) { line([3, 9, 4]).chartXAxis(.hidden).chartYAxis(.hidden) }
        let frame = result.pages[0].strokes[0].path.boundingRect
        #expect(result.warnings.isEmpty && frame.minY > 0 && frame.maxY < 12 && frame.height > 10)
    }

    @Test func saysWhatItCannotShow() throws {
        #expect(try drawn { bars([]) }.texts == ["No data"])
        #expect(failure { try drawn { bars([5, 50]).chartYScale(domain: 0...10) } } == .figure)
        #expect(try drawn { bars([5, 50]).chartYScale(domain: 0...10, clipped: true) }.warnings.isEmpty)
        #expect(try drawn { bars(Array(repeating: 1, count: 1000)) }.warnings.allSatisfy { $0 == .look })
        #expect(try drawn(height: 12) { bars([1]) }.warnings.contains(.overflow))
        #expect(failure { try drawn { Chart([1, -1]) { SectorMark(angle: .value("A", $0)) } } } == .layout)
        #expect(failure { try drawn { line([0, 10]).chartYScale(type: .log) } } == .layout)
        #expect(failure { try drawn { bars([.infinity]) } } == .limit)
    }

    @Test func aLongLineKeepsItsPeaksInFewPoints() throws {
        let values = (0..<20_000).map { $0 == 777 ? 9 : sin(Double($0)) }
        let path = try drawn(width: 100) { line(values).chartXAxis(.hidden).chartYAxis(.hidden) }.pages[0].strokes[0]
            .path
        #expect(path.elements.count <= 1604 && path.boundingRect.minY < 1)
    }

    @Test(arguments: [ColorScheme.light, .dark])
    func theFirstColoursDifferInGrey(scheme: ColorScheme) {
        var environment = EnvironmentValues()
        environment.colorScheme = scheme
        let lightness = SeriesStyles.palette.prefix(6).map { color -> Double in
            let rgb = color.rgba(in: environment)
            let linear = [rgb.red, rgb.green, rgb.blue].map { pow(($0 + 0.055) / 1.055, 2.4) }
            return 116 * cbrt(zip(linear, [0.2126, 0.7152, 0.0722]).map(*).reduce(0, +)) - 16
        }.sorted()
        #expect(zip(lightness.dropFirst(), lightness).allSatisfy { $0 - $1 > 8 }, "\(lightness)")
    }

    @Test(arguments: 0..<120 as Range<UInt64>)
    func noTwoLabelsOverlapAndNoneIsCut(seed: UInt64) throws {
        var random = SeededGenerator(state: seed)
        let size = pow(10, Double.random(in: -9...15, using: &random))
        let span = pow(10, Double.random(in: -2...4, using: &random))
        let rows = (0..<Int.random(in: 1...25, using: &random)).map { index in
            (
                name: "\(index)" + String(repeating: " word", count: Int.random(in: 0...2, using: &random)),
                value: Double.random(in: -0.4...1, using: &random) * size, date: day(Double(index) * span),
                series: "s\(index % 3)"
            )
        }
        let frame = CGSize(
            width: .random(in: 220...600, using: &random), height: .random(in: 140...400, using: &random))
        let result = try drawn(width: frame.width, height: frame.height) {
            Chart(rows) { row in
                switch seed % 5 {
                case 0: BarMark(x: .value("X", row.name), y: .value("Y", row.value)).annotation { Text("note") }
                case 1: BarMark(x: .value("X", row.value), y: .value("Y", row.name)).annotation { Text("note") }
                case 2:
                    LineMark(x: .value("X", row.date), y: .value("Y", row.value)).foregroundStyle(
                        by: .value("S", row.series))
                case 3: PointMark(x: .value("X", row.value), y: .value("Y", row.date)).annotation { Text("note") }
                default:
                    SectorMark(angle: .value("A", abs(row.value))).foregroundStyle(by: .value("S", row.series))
                        .annotation { Text("note") }
                }
            }
            .chartXAxisLabel("across").chartYAxisLabel("up")
        }
        let labels = result.pages[0].leaves { item, transform -> (frame: CGRect, own: CGRect, map: Transform)? in
            guard case .glyphs(let run) = item else { return nil }
            let ink = run.inkFrame.insetBy(dx: 0, dy: 1.1)
            return (transform.bounds(of: ink), ink, transform)
        }
        let isSlanted: (Transform) -> Bool = { abs($0.xx * $0.xy) > 0.1 }
        for (index, label) in labels.enumerated() {
            #expect(CGRect(origin: .zero, size: frame).holds(label.frame, slack: 0.5))
            for other in labels[..<index] where !isSlanted(label.map) || !isSlanted(other.map) {
                #expect(!label.frame.intersects(other.frame), "\(label.frame) \(other.frame)")
            }
        }
        if seed % 5 < 2, result.warnings.isEmpty {
            #expect(rows.indices.allSatisfy { index in result.texts.contains { $0.hasPrefix("\(index)") } })
        }
    }
}
