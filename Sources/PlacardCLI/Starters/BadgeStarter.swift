/// A badge with a back, for `placard new`.
enum BadgeStarter {
    static let files: [(path: String, text: String)] = [
        ("badge.xml", badge), ("back.xml", back), ("people.csv", people),
        ("photos/armstrong.svg", portrait(sky: "#2f5fd0", visor: "#ffc145")),
        ("photos/collins.svg", portrait(sky: "#14907f", visor: "#1d2547")),
        ("photos/aldrin.svg", portrait(sky: "#e2603f", visor: "#34306b")),
    ]

    private static let badge: String = """
        <!-- One card for each row. {{name}} is that row's cell in the column "name". -->
        <Card size="85x55mm" spacing="0">
          <NamedColor name="brand" value="#23307a"/>

          <HStack spacing="14" padding="14 16" maxWidth="infinity" maxHeight="infinity" frameAlignment="leading">
            <Image name="{{photo}}" width="76" height="76" focalPoint="0.5 0.35" clipShape="circle"
                   accessibilityLabel="Portrait of {{name}}"/>
            <VStack alignment="leading" spacing="3">
              <Text font="19" weight="bold" lineLimit="2" minimumScaleFactor="0.6">{{name}}</Text>
              <Text font="10" foregroundStyle="secondary">{{role}}</Text>
            </VStack>
          </HStack>
          <Text font="9" weight="semibold" tracking="1.5" textCase="uppercase" foregroundStyle="white"
                padding="11 16" maxWidth="infinity" alignment="leading" background="brand">{{team}}</Text>
        </Card>

        """

    private static let back: String = """
        <!-- A back takes the size of its front. -->
        <Card padding="16">
          <HStack spacing="10">
            <If test="website"><QRCode value="{{website}}" width="84" height="84"/></If>
            <VStack alignment="leading" spacing="3">
              <Text font="12" weight="semibold">{{name}}</Text>
              <Text font="8" foregroundStyle="secondary">{{website | default 'No website'}}</Text>
            </VStack>
          </HStack>
        </Card>

        """

    private static let people: String = """
        name,role,team,photo,website
        Neil Armstrong,Commander,Apollo 11,armstrong,https://www.nasa.gov
        Michael Collins,Command Module Pilot,Apollo 11,collins,https://airandspace.si.edu
        Buzz Aldrin,Lunar Module Pilot,Apollo 11,aldrin,

        """

    private static func portrait(sky: String, visor: String) -> String {
        """
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200">
          <rect width="200" height="200" fill="\(sky)"/>
          <g fill="#fff"><circle cx="34" cy="62" r="2"/><circle cx="164" cy="48" r="2.5"/><circle cx="172" cy="112" r="1.5"/></g>
          <rect x="30" y="146" width="140" height="100" rx="44" fill="#e4e8f2"/>
          <rect x="66" y="132" width="68" height="22" rx="9" fill="#aab3cb"/>
          <circle cx="100" cy="88" r="54" fill="#fff"/>
          <rect x="60" y="60" width="80" height="60" rx="29" fill="\(visor)"/>
          <path d="M73 88a18 18 0 0 1 17-17" fill="none" stroke="#fff" stroke-opacity=".7" stroke-width="5" stroke-linecap="round"/>
          <rect x="84" y="170" width="32" height="18" rx="4" fill="\(sky)"/>
        </svg>

        """
    }
}
