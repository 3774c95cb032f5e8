import CPictures
import Foundation
import PlacardLayout

/// Copies a picture inside somebody's PDF without its metadata, and with its hidden pixels made blank.
enum PlacedImage {
    private static let keptKeys: [String] = [
        "Type", "Subtype", "Width", "Height", "ColorSpace", "BitsPerComponent", "Intent", "ImageMask", "Decode",
        "Interpolate",
        "SMaskInData", "Matte",
    ]
    /// A picture that cannot be decoded may lose this much to a trim.
    private static let mostUncut: CGFloat = 0.25

    /// `part` is in its unit square, with y upwards.
    static func copy(_ image: PDFObject, showing part: CGRect, isMask: Bool = false) throws(CodecFailure) -> PDFObject {
        guard image.isStream, image["Subtype"]?.name != "PS" else { return image }
        let size = PixelSize(image["Width"]?.number ?? 1, image["Height"]?.number ?? 1)
        let whole = CGRect(x: 0, y: 0, width: size.width, height: size.height)
        let kept = Transform(xx: whole.width, yy: -whole.height, y0: whole.height).bounds(of: part).grown(by: 2)
            .integral.intersection(whole)
        guard !kept.isNull else { throw .damagedPDF }
        let copy: PDFObject
        if let (jpeg, settings) = jpeg(in: image) {
            copy = image.file.stream(
                try clean(jpeg: jpeg, keeping: kept == whole ? nil : kept), ["Filter": "/DCTDecode"])
            copy["DecodeParms"] = settings
        } else if kept != whole, let samples = image.data(isDecoded: true) {
            copy = image.file.stream(blank(samples, size: size, keeping: kept))
        } else {
            guard 1 - part.width * part.height <= mostUncut else {
                throw CodecFailure(
                    "it shows a part of a JPEG 2000 or fax picture, whose rest cannot be taken out; save it as PNG")
            }
            copy = image.file.stream(image.data(isDecoded: false) ?? [])
            for key in ["Filter", "DecodeParms"] { copy[key] = image[key] }
        }
        for key in keptKeys { copy[key] = image[key] }
        for key in ["SMask", "Mask"] where !isMask {
            if let mask = image[key] { copy[key] = try Self.copy(mask, showing: part, isMask: true) }
        }
        return copy
    }

    /// Its JPEG, out of any filters around that.
    private static func jpeg(in image: PDFObject) -> (data: Data, settings: PDFObject?)? {
        func list(_ key: String) -> [PDFObject] { image[key].map { $0.items.isEmpty ? [$0] : $0.items } ?? [] }
        let (filters, settings) = (list("Filter"), list("DecodeParms"))
        guard ["DCTDecode", "DCT"].contains(filters.last?.name), let raw = image.data(isDecoded: false) else {
            return nil
        }
        let own = settings.count == filters.count ? settings.last : nil
        guard filters.count > 1 else { return (Data(raw), own) }
        let wrapped = image.file.stream(raw)
        wrapped["Filter"] = image.file.array(filters.dropLast())
        if own != nil { wrapped["DecodeParms"] = image.file.array(settings.dropLast()) }
        return wrapped.data(isDecoded: true).map { (Data($0), own) }
    }

    private static func clean(jpeg: Data, keeping kept: CGRect?) throws(CodecFailure) -> Data {
        let stripped = try Data { output, fault in jpeg.withBytes { pl_jpeg_strip($0, $1, &output, &fault) } }
        guard let kept else { return stripped }
        let window = pl_window(
            left: Int32(kept.minX), top: Int32(kept.minY), right: Int32(kept.maxX), bottom: Int32(kept.maxY))
        return try Data { output, fault in stripped.withBytes { pl_jpeg_blank($0, $1, window, &output, &fault) } }
    }

    /// Works on whole bytes, and so suits any depth and number of colours.
    private static func blank(_ samples: [UInt8], size: PixelSize, keeping kept: CGRect) -> [UInt8] {
        let stride = samples.count / size.height
        let perPixel = CGFloat(stride) / CGFloat(size.width)
        let columns = max(0, Int(kept.minX * perPixel) - 1)..<min(stride, Int(kept.maxX * perPixel) + 2)
        var blanked = [UInt8](repeating: 0, count: samples.count)
        for row in Int(kept.minY)..<Int(kept.maxY) {
            let range = row * stride + columns.lowerBound..<row * stride + columns.upperBound
            blanked.replaceSubrange(range, with: samples[range])
        }
        return blanked
    }
}
