import Placard

/// What `--labels list` prints.
enum StockList {
    static var text: String {
        let rows = LabelStock.all.map { stock in
            let size = CGSize(width: stock.size.width, height: stock.size.height ?? 0)
            let inches =
                stock.sheet == .letter
                ? String(format: " (%.4g x %.4g in)", Double(size.width / 72), Double(size.height / 72)) : ""
            return [
                stock.name, stock.sheet == .letter ? "letter" : "a4", "\(stock.grid.columns)x\(stock.grid.rows)",
                "\(stock.grid.columns * stock.grid.rows)", size.inMillimeters + inches,
            ]
        }
        return ([["Stock", "Sheet", "Grid", "Labels", "Each"]] + rows).map { row in
            zip(row, [14, 8, 6, 8, 0]).map { $0 + String(repeating: " ", count: max(0, $1 - $0.count)) }.joined() + "\n"
        }.joined()
    }
}
