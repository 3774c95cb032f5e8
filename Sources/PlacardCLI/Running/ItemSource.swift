import Placard

/// The records of a command, as a batch takes them.
protocol ItemSource: AnyObject {
    /// The files that it reads.
    var inputs: [String] { get }
    var estimatedCount: Int? { get }
    /// What is wrong with the data as a whole, so far.
    var faults: [Diagnostic] { get }
    /// Whether all the data has been seen, so that no later record can clear a fault.
    var faultsAreFinal: Bool { get }

    func next() throws -> BatchItem?
}
