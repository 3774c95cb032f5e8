import Foundation
import PlacardLayout

/// The mark by which Placard knows its own files, so that it never takes one for a picture, and replaces no other.
package enum OwnOutput {
    static let name: String = "Placard"
    static let svgAttribute: String = "data-generator"
    /// The name, length and text of a chunk of Placard's own. ImageMagick 6 would warn about any XMP in a WebP.
    private static let webpChunk: [UInt8] = "PLAC".utf8 + [UInt8(name.utf8.count), 0, 0, 0] + name.utf8
    /// A comment, which follows the 20 bytes of a JFIF header.
    private static let jpegComment: [UInt8] = [0xFF, 0xFE, 0, UInt8(name.utf8.count + 2)] + name.utf8

    package static func isMarked(fileAt path: String) -> Bool {
        // Opened in the usual way, a pipe under a picture's name would block for ever.
        let descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
        guard descriptor >= 0 else { return false }
        defer { close(descriptor) }
        // A shell creates the file for `-o - > name.svg` before there is anything in it to mark.
        var file = stat()
        var output = stat()
        if fstat(descriptor, &file) == 0, fstat(STDOUT_FILENO, &output) == 0,
            (file.st_dev, file.st_ino) == (output.st_dev, output.st_ino)
        {
            return true
        }
        var head = [UInt8](repeating: 0, count: 400)
        guard pread(descriptor, &head, head.count, 0) > 0 else { return false }
        guard head[0] != 0xFF else { return head[20...].starts(with: jpegComment) }
        if head[8...].starts(with: "WEBPVP8X".utf8) {
            return pread(descriptor, &head, head.count, max(0, file.st_size - head.count)) > 0
                && head.contains(webpChunk)
        }
        return head.contains("tEXtSoftware\0\(name)".utf8) || head.contains("\(svgAttribute)=\"\(name)\"".utf8)
    }

    static func isMarked(pdfAt path: String) -> Bool {
        guard version(ofFileAt: path) != nil,
            let file = try? Data(contentsOf: URL(filePath: path), options: .alwaysMapped)
        else { return false }
        // A file that meets a standard has its information compressed, and its metadata plain.
        let marks = ["/Creator (\(name))", "<xmp:CreatorTool>\(name)<"]
        guard let mark = marks.lazy.compactMap({ file.range(of: Data($0.utf8), options: .backwards) }).first,
            let end = file.range(of: Data("%%EOF".utf8), in: mark.upperBound..<file.endIndex)
        else { return false }
        // A signature or a comment is added after the end, and makes the file its author's.
        return file.endIndex - end.upperBound <= 2
    }

    package static func isMarked(anyFileAt path: String) -> Bool {
        path.fileExtension == "pdf" ? isMarked(pdfAt: path) : isMarked(fileAt: path)
    }
}
