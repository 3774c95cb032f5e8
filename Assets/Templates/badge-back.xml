<Card padding="18" spacing="8" alignment="topLeading">
  <Text font="11" weight="bold">{{name}}</Text>
  <Text font="7.5" lineSpacing="1.5" paragraphSpacing="4" minimumScaleFactor="0.7" layoutPriority="1">{{description}}</Text>
  <Spacer minLength="0"/>
  <HStack spacing="6">
    <QRCode value="https://www.nasa.gov/the-apollo-program/" width="52" height="52"/>
    <Text font="7" foregroundStyle="secondary">Scan to read more about<LineBreak/>the Apollo program</Text>
  </HStack>
</Card>
