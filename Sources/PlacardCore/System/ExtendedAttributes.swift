import CSystem

package func extendedAttribute(_ name: String, ofFileAt path: String, mostBytes: Int) -> String? {
    var count = 0
    let text = String(unsafeUninitializedCapacity: mostBytes) { buffer in
        count = getxattr(path, name, buffer.baseAddress, mostBytes)
        return max(0, count)
    }
    return count < 0 ? nil : text
}

package func setExtendedAttribute(_ name: String, to text: String, ofFileAt path: String) -> Bool {
    setxattr(path, name, text, text.utf8.count, 0) == 0
}
