import Foundation

/// A sheet of labels or cards that can be bought. Its labels are centred on it.
public struct LabelStock: Hashable, Sendable {
    /// The maker and the product's number, such as `avery-5160`.
    public let name: String
    /// The paper.
    public let sheet: PageSize
    /// One label.
    public let size: PageSize
    /// The labels across and down.
    public let grid: PrintSetup.Grid
    /// The distance between columns and between rows, in points.
    public let gap: CGSize

    /// Finds a stock by a name such as `avery-l7163`, `Avery L7163` or `L7163`.
    public init?(_ name: String) {
        let key: (String) -> String = { $0.lowercased().filter { $0.isLetter || $0.isNumber } }
        guard
            let stock = Self.all.first(where: {
                [key($0.name), key(String($0.name.drop { $0 != "-" }))].contains(key(name))
            })
        else { return nil }
        self = stock
    }

    private init(name: String, sheet: PageSize, size: PageSize, grid: (Int, Int), gap: CGSize) {
        self.name = name
        self.sheet = sheet
        self.size = size
        self.grid = PrintSetup.Grid(columns: grid.0, rows: grid.1)
        self.gap = gap
    }

    /// Every stock that Placard knows.
    public static let all: [LabelStock] = [
        letter("avery-5160 avery-8160", 2 + 5 / 8, 1, grid: (3, 10), gap: 1 / 8),
        letter("avery-5161", 4, 1, grid: (2, 10), gap: 3 / 16),
        letter("avery-5162", 4, 1 + 1 / 3, grid: (2, 7), gap: 3 / 16),
        letter("avery-5163 avery-8163", 4, 2, grid: (2, 5), gap: 3 / 16),
        letter("avery-5164", 4, 3 + 1 / 3, grid: (2, 3), gap: 3 / 16),
        letter("avery-5167", 1 + 3 / 4, 1 / 2, grid: (4, 20), gap: 5 / 16),
        letter("avery-5371", 3 + 1 / 2, 2, grid: (2, 5)),
        letter("avery-5395", 3 + 3 / 8, 2 + 1 / 3, grid: (2, 4), gap: 3 / 8, rowGap: 1 / 6),
        a4("avery-l7159", 64, 33.867, grid: (3, 8), gap: 2.54),
        a4("avery-l7160 herma-4677", 63.5, 38.1, grid: (3, 7), gap: 2.54),
        a4("avery-l7161", 63.5, 46.567, grid: (3, 6), gap: 2.54),
        a4("avery-l7162 herma-4267", 99.06, 33.867, grid: (2, 8), gap: 2.54),
        a4("avery-l7163 herma-4678", 99.06, 38.1, grid: (2, 7), gap: 2.54),
        a4("avery-l7164", 63.5, 71.967, grid: (3, 4), gap: 2.54),
        a4("avery-l7165", 99.06, 67.733, grid: (2, 4), gap: 2.54),
        a4("avery-l7166", 99.06, 93.133, grid: (2, 3), gap: 2.54),
        a4("avery-l7173", 99.06, 57, grid: (2, 5), gap: 2.54),
        a4("avery-l7651", 38.1, 21.167, grid: (5, 13), gap: 2.54),
        a4("avery-3424 herma-4457", 105, 48, grid: (2, 6)),
        a4("avery-3425 herma-4425", 105, 57, grid: (2, 5)),
        a4("avery-3474 herma-4615", 70, 297 / 8, grid: (3, 8)),
        a4("avery-3475 herma-4360 herma-4453", 70, 36, grid: (3, 8)),
        a4("avery-3652 herma-4616", 70, 297 / 7, grid: (3, 7)),
        a4("herma-4462", 105, 297 / 8, grid: (2, 8)),
        a4("herma-4608", 48.26, 25.4, grid: (4, 11)),
        a4("herma-4676", 105, 297 / 2, grid: (2, 2)),
    ].joined().sorted { $0.name < $1.name }

    /// In inches.
    private static func letter(
        _ names: String, _ width: CGFloat, _ height: CGFloat, grid: (Int, Int), gap: CGFloat = 0, rowGap: CGFloat = 0
    ) -> [LabelStock] {
        names.split(separator: " ").map {
            LabelStock(
                name: String($0), sheet: .letter, size: .inches(width, height), grid: grid,
                gap: CGSize(width: gap * 72, height: rowGap * 72))
        }
    }

    /// In millimetres.
    private static func a4(_ names: String, _ width: CGFloat, _ height: CGFloat, grid: (Int, Int), gap: CGFloat = 0)
        -> [LabelStock]
    {
        names.split(separator: " ").map {
            LabelStock(
                name: String($0), sheet: .a4, size: .millimeters(width, height), grid: grid,
                gap: CGSize(width: gap * 72 / 25.4, height: 0))
        }
    }
}
