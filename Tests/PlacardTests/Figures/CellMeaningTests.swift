import Foundation
import Testing

@testable import PlacardData

/// A workbook's cell prints what it stands for, and computes with what it stores.
@Suite struct CellMeaningTests {
    private func field(_ saved: String, _ code: String, locale: String = "en_US") throws -> Field {
        let value = try #require(
            StoredNumber(saved).flatMap {
                CellFormat(code, locale: Locale(identifier: locale)).value(of: $0, countsFrom1904: false)
            })
        return Field(
            value: value, conventions: Conventions(fileName: "w", options: ReadingOptions(), origin: .table), line: 1)
    }

    @Test(arguments: [
        ("-7", "0.0;[Red]0.0", "-7.0"), ("-7", #"0 "€";[Red]0 "€""#, "-7 €"), ("-7", "0;(0)", "(7)"),
        ("7.5", "0.00 SEK", "7.50 SEK"),
        ("7.5", "0.0 mm", "7.5 mm"), ("43831", "[$-411]ggge/m/d(aaa)", "令和2/1/1(水)"), ("43831", "[$-411]gee", "R02"),
        ("43831", "[$-404]e/m/d", "109/1/1"), ("43831", "[$-107041E]d/m/yyyy", "1/1/2563"),
        ("0.25", "上午/下午h:mm", "上午6:00"),
        ("43831", "[$-401]mmmm", "يناير"), ("43831", "[$-419]mmmm yyyy", "январь 2020"),
        ("43831", "[$-419]d mmmm", "1 января"),
        ("43831", "TT.MM.JJJJ", "2020-01-01"), ("-364", "yyyy-mm-dd", "1898-12-31"), ("-0.0625", "[h]:mm", "-1:30"),
    ])
    func prints(saved: String, code: String, expected: String) throws {
        #expect(try field(saved, code).text() == expected)
    }

    @Test(arguments: [
        ("12", #"0"%""#, "12%", "12"), ("0.12", "0%", "12%", "0.12"), ("1.5", "[h]:mm", "36:00", "36"),
        ("0.0625", "h:mm", "1:30", "1.5"),
    ])
    func computes(saved: String, code: String, text: String, number: String) throws {
        let quantity = try #require(try field(saved, code).quantity())
        #expect(quantity.plainText == text && quantity.number == WrittenNumber(number)?.value(decimalMark: .point))
    }

    @Test(arguments: [
        ("10:29:59.99999999999840250", "h:mm", "10:30"),
        ("2021-02-03T04:04:59.99999979045242400", "yyyy-mm-dd h:mm", "2021-02-03 4:05"),
        ("PT50H5M0.000S", "[h]:mm:ss", "50:05:00"),
    ])
    func readsStrictFiles(saved: String, code: String, expected: String) throws {
        #expect(try field(String(#require(SerialTime.days(inISO: saved))), code).text() == expected)
    }
}
