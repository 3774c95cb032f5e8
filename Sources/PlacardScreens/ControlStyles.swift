import PlacardLayout

/// How the controls in a view look.
struct ControlStyles: EnvironmentKey {
    static var defaultValue: ControlStyles { ControlStyles() }

    var hasBorderedFields: Bool = false
    var toggleStyle: any ToggleStyle = SwitchToggleStyle()
    var buttonBorderShape: ButtonBorderShape = .automatic
    var buttonStyle: any ButtonStyle = BorderlessButtonStyle()
    var pickerStyle: PickerStyle = .automatic
    var hidesLabels: Bool = false
}

extension EnvironmentValues {
    var controlStyles: ControlStyles {
        get { self[ControlStyles.self] }
        set { self[ControlStyles.self] = newValue }
    }
}
