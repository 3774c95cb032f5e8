// One import gives a program what `import SwiftUI` would, with no models of Placard's own.
@_exported import Foundation
@_exported import Observation
@_exported import PlacardCharts
@_exported import PlacardComponents
@_exported import PlacardCore
@_exported import PlacardLayout
@_exported import PlacardMarkdown
@_exported import PlacardRendering
@_exported import PlacardScreens
