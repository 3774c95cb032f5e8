enum ExitStatus: Int32 {
    case success = 0
    case failure = 1
    case usage = 2
}
