extension View {
    /// Links to a section by its place among all of a file's, as a table of contents must where titles repeat.
    package func linked(toAnchor index: Int) -> some View {
        decorated { piece in
            piece.draw()
            piece.canvas.add(.link(piece.frame, .anchor(index: index)))
        }
    }
}
