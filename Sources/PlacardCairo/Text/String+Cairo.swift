extension String {
    /// Cairo refuses a whole file for one noncharacter, and stops reading at a NUL. Each gives way to a character
    /// of as many bytes.
    var acceptableToCairo: String {
        let scalars = unicodeScalars.map { scalar -> Unicode.Scalar in
            guard scalar.properties.isNoncharacterCodePoint else { return scalar == "\0" ? " " : scalar }
            return scalar.value > 0xFFFF ? "\u{10FFFD}" : "\u{FFFD}"
        }
        return String(String.UnicodeScalarView(scalars))
    }
}
