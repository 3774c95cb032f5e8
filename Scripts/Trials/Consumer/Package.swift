// swift-tools-version: 6.3
import PackageDescription

let package: Package = Package(
    name: "Consumer",
    dependencies: [.package(url: Context.environment["PLACARD_URL"] ?? "", from: "1.0.0")],
    targets: [.executableTarget(name: "Consumer", dependencies: [.product(name: "Placard", package: "placard")])]
)
