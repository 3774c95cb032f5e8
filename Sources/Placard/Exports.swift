// One import gives a program what `import SwiftUI` would, and the built-in pages and record loading.
@_exported import Foundation
@_exported import PlacardCharts
@_exported import PlacardCore
@_exported import PlacardData
@_exported import PlacardLayout
@_exported import PlacardMarkdown
@_exported import PlacardPages
@_exported import PlacardTemplate
