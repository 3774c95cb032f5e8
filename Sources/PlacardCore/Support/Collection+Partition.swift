extension RandomAccessCollection where Index == Int {
    /// The first position whose element is not `isBefore`, in a collection that has all those first.
    package func partitionIndex(isBefore: (Element) -> Bool) -> Int {
        var low = startIndex
        var high = endIndex
        while low < high {
            let middle = (low + high) / 2
            if isBefore(self[middle]) { low = middle + 1 } else { high = middle }
        }
        return low
    }
}
