// Programs name `Timeline`, `StatusCapsule`, `PageFooter` and `Words` through this module too.
@_exported import PlacardLayout
