// The views and the renderer, with the built-in pages, templates and record loading.
@_exported import Foundation
@_exported import PlacardData
@_exported import PlacardPages
@_exported import PlacardReports
@_exported import PlacardTemplate
@_exported import PlacardViews
