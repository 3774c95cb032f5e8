/// An address label, for `placard new --from labels`.
enum LabelStarter {
    static let files: [(path: String, text: String)] = [("label.xml", label), ("addresses.csv", addresses)]

    private static let label: String = """
        <!-- One label for each row. The stock that you name replaces this size. -->
        <Card size="99.1x38.1mm" padding="3mm 5mm">
          <HStack spacing="8">
            <VStack alignment="leading" spacing="1" maxWidth="infinity" frameAlignment="leading">
              <Text font="11" weight="semibold" lineLimit="1" minimumScaleFactor="0.5">{{name}}</Text>
              <Text font="10" minimumScaleFactor="0.5">{{street}}<LineBreak/>{{town}}<If test="country"><LineBreak/>{{country}}</If></Text>
            </VStack>
            <If test="reference"><Barcode type="datamatrix" value="{{reference}}" width="13mm" height="13mm"/></If>
          </HStack>
        </Card>

        """

    private static let addresses: String = """
        name,street,town,country,reference,count
        Science Museum,Exhibition Road,London SW7 2DD,,A-1001,2
        National Space Centre,Exploration Drive,Leicester LE4 5NS,,A-1002,1
        Royal Observatory,Blackheath Avenue,London SE10 8XJ,,,1
        Deutsches Museum,Museumsinsel 1,80538 München,Germany,A-1004,3
        Cité de l'espace,Avenue Jean Gonord,31500 Toulouse,France,A-1005,1
        Verkehrshaus der Schweiz,Haldenstrasse 44,6006 Luzern,Switzerland,A-1006,2

        """
}
