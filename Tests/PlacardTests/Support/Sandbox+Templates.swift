import Foundation
import Testing

extension Sandbox {
    /// A folder with `t.xml` and `d.csv`.
    convenience init(template: String, data: String = "name\nAda\n") throws {
        try self.init()
        try write(template, to: "t.xml")
        try write(data, to: "d.csv")
    }

    func render(_ options: String) throws -> Result { try run("placard render t.xml d.csv \(options)") }

    /// Runs a script with Debian's own Python, which has its packages.
    @discardableResult
    func python(_ script: String, _ arguments: String = "") throws -> String {
        try write(script, to: "script.py")
        return try output(of: "/usr/bin/python3 script.py \(arguments)")
    }
}
