// swift-tools-version: 6.3
import PackageDescription

let pictureLibraries: [String] = ["jpeg", "png", "webp", "webpdemux", "webpmux", "isal", "lcms2", "exif", "m"]

let package: Package = Package(
    name: "Placard",
    products: [
        .library(name: "Placard", targets: ["Placard"]),
        .library(name: "PlacardViews", targets: ["PlacardViews"]),
        .executable(name: "placard", targets: ["PlacardCLI"]),
    ],
    targets: [
        .systemLibrary(name: "CGraphics", pkgConfig: "pangocairo"),
        .systemLibrary(name: "CParsers"),
        .systemLibrary(name: "CLibXML", pkgConfig: "libxml-2.0"),
        .target(name: "CXML", dependencies: ["CLibXML"], linkerSettings: [.linkedLibrary("xml2")]),
        .target(
            name: "CPictures", dependencies: ["COnDemand"], linkerSettings: pictureLibraries.map { .linkedLibrary($0) }),
        .systemLibrary(name: "CGLib", pkgConfig: "glib-2.0"),
        .target(name: "CTimeZones", dependencies: ["CGLib"], linkerSettings: [.linkedLibrary("glib-2.0")]),
        .systemLibrary(name: "CNumbers"),
        .systemLibrary(name: "CMarkdown"),
        .target(name: "COnDemand"),
        .target(name: "CProcess"),

        .target(name: "PlacardCore", dependencies: ["CTimeZones"]),
        .target(name: "PlacardLayout", dependencies: ["PlacardCore"]),
        .target(name: "PlacardCharts", dependencies: ["PlacardLayout"]),
        .target(name: "PlacardComponents", dependencies: ["PlacardLayout"]),
        .target(name: "PlacardScreens", dependencies: ["PlacardComponents"]),
        .target(name: "PlacardMarkdown", dependencies: ["PlacardLayout", "CMarkdown", "CXML"]),
        .target(name: "PlacardCairo", dependencies: ["PlacardLayout", "CGraphics", "CPictures", "COnDemand", "CXML"]),
        .target(name: "PlacardData", dependencies: ["PlacardCore", "CParsers", "CNumbers", "COnDemand", "CXML"]),
        .target(name: "PlacardPages", dependencies: ["PlacardLayout", "PlacardCharts"]),
        .target(
            name: "PlacardTemplate",
            dependencies: [
                "PlacardLayout", "PlacardCharts", "PlacardComponents", "PlacardMarkdown", "PlacardData", "CXML",
            ]),
        .target(
            name: "PlacardViews", dependencies: ["PlacardCairo", "PlacardCharts", "PlacardMarkdown", "PlacardScreens"]),
        .target(
            name: "Placard",
            dependencies: ["PlacardViews", "PlacardCairo", "PlacardData", "PlacardPages", "PlacardTemplate"]),
        .executableTarget(name: "PlacardCLI", dependencies: ["Placard", "PlacardCairo", "CProcess"]),

        .testTarget(name: "PlacardLayoutTests", dependencies: ["PlacardLayout", "PlacardCharts"]),
        .testTarget(name: "PlacardTests", dependencies: ["Placard", "PlacardCairo", "PlacardCLI"]),
    ]
)
