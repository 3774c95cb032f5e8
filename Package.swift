// swift-tools-version: 6.0
import PackageDescription

let package: Package = Package(
    name: "Placard",
    targets: [
        .systemLibrary(name: "CGraphics", pkgConfig: "pangocairo"),
        .target(
            name: "CPictures",
            linkerSettings: ["jpeg", "png", "webp", "webpdemux", "isal", "lcms2", "exif", "m"].map {
                .linkedLibrary($0)
            }),
        .target(name: "COnDemand"),
        .target(name: "PlacardLayout"),
        .target(name: "PlacardCairo", dependencies: ["PlacardLayout", "CGraphics", "CPictures", "COnDemand"]),
    ]
)
