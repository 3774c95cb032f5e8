/// Reports faults from a place that cannot throw, such as a footer's closure.
package struct FaultView: View {
    private let diagnostics: () -> [Diagnostic]

    package init(_ diagnostic: Diagnostic) { diagnostics = { [diagnostic] } }

    /// They are asked for once the views before this one are resolved.
    package init(later diagnostics: @escaping () -> [Diagnostic]) { self.diagnostics = diagnostics }

    package var body: some View { Primitive { context, _ in diagnostics().forEach(context.session.report) } }
}

extension View {
    /// This view, which reports what was wrong with its data.
    package func reporting(_ diagnostics: [Diagnostic]) -> some View {
        Group {
            FaultView { diagnostics }
            self
        }
    }
}
