import Foundation
import Testing

extension Sandbox {
    /// A folder with `photo.png` and `resorts.csv`. Each row is an id, a name, a country, a size and a picture.
    static func withResortRows(_ rows: [String]) throws -> Sandbox {
        let box = try Sandbox()
        let header = "id,name,country,size,image,price,elevation,snowDepth,facilities,imageCredit,description"
        try box.write(
            ([header] + rows.map { $0 + ",1,900,50,Spa,Us,Snowy." }).joined(separator: "\n"), to: "resorts.csv")
        try box.output(of: "convert -size 900x450 xc:red photo.png")
        return box
    }

    /// Sound resorts with the ids `r1`, `r2` and so on.
    static func withResortRows(count: Int) throws -> Sandbox {
        try withResortRows((1...count).map { "r\($0),Resort\($0),Land,1,photo" })
    }

    /// One sound resort, one with a warning and one with an error.
    static func withFaultyResortRows() throws -> Sandbox {
        try withResortRows(["good,Good,Land,1,photo", "plain,Plain,Land,1,absent", "bad,Bad,Land,9,photo"])
    }

    func resorts(_ options: String) throws -> Result { try run("placard resorts resorts.csv --dpi 18 \(options)") }
}
