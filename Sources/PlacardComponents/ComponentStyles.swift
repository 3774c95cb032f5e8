import PlacardLayout

/// How the ready-made views in a view look.
struct ComponentStyles: EnvironmentKey {
    static var defaultValue: ComponentStyles { ComponentStyles() }

    var listIsGrouped: Bool = true
    var groupBoxStyle: any GroupBoxStyle = DefaultGroupBoxStyle()
    var labelStyle: any LabelStyle = TitleAndIconLabelStyle()
    var progressViewStyle: any ProgressViewStyle = LinearProgressViewStyle()
    var gaugeStyle: any GaugeStyle = LinearCapacityGaugeStyle()
}

extension EnvironmentValues {
    var componentStyles: ComponentStyles {
        get { self[ComponentStyles.self] }
        set { self[ComponentStyles.self] = newValue }
    }
}
