import Foundation
import Placard

extension Sandbox {
    /// Saves `w.xlsx` with openpyxl. `script` sees the workbook as `book` and its first sheet as `sheet`.
    @discardableResult
    func saveWorkbook(_ script: String) throws -> DataFixture {
        try python(
            """
            import openpyxl
            from datetime import *
            book = openpyxl.Workbook()
            sheet = book.active
            \(script)
            book.save('w.xlsx')
            """)
        return try workbook
    }

    /// Saves `w.xlsx` with XlsxWriter, which shares its texts as Excel does.
    @discardableResult
    func writeWorkbook(_ script: String, options: String = "{}") throws -> DataFixture {
        try python(
            """
            import xlsxwriter
            from datetime import *
            book = xlsxwriter.Workbook('w.xlsx', \(options))
            sheet = book.add_worksheet()
            style = lambda code: book.add_format({'num_format': code})
            \(script)
            book.close()
            """)
        return try workbook
    }

    var workbook: DataFixture { get throws { DataFixture(bytes: Array(try read("w.xlsx"))) } }
}
