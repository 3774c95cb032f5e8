import Foundation

/// The back end's handle on a picture. Layout needs only its size.
package protocol Picture: AnyObject, Sendable {
    var name: String { get }
    /// Upright, after any EXIF orientation.
    var pixelSize: CGSize { get }
    /// Pixels to the point: 2 for `aldrin@2x.jpg`.
    var scale: CGFloat { get }
    var isVector: Bool { get }

    /// The picture with this as its `currentColor`.
    func tinted(_ color: RGBA) -> any Picture
}

extension Picture {
    package func tinted(_ color: RGBA) -> any Picture { self }
}

package protocol PictureSource {
    /// The picture of a name, and whatever the user should hear of the search. A missing one is only a warning.
    func picture(named name: String) -> (picture: (any Picture)?, fault: Diagnostic?)

    /// The SVG of an SF Symbol's name, or of a Bootstrap icon's.
    func symbol(named name: String) -> (picture: (any Picture)?, fault: Diagnostic?)

    /// A colour set of an asset catalog. It throws a warning.
    func color(named name: String) throws(Diagnostic) -> Color

    func picture(from data: Data) -> (picture: (any Picture)?, fault: Diagnostic?)
}
