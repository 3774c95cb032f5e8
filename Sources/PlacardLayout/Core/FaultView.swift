/// Reports a fault from a place that cannot throw, such as a footer's closure.
package struct FaultView: View {
    private let diagnostic: Diagnostic

    package init(_ diagnostic: Diagnostic) { self.diagnostic = diagnostic }

    package var body: some View { Primitive { context, _ in context.session.report(diagnostic) } }
}
