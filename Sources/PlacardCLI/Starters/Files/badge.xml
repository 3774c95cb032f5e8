<!-- One card for each row. {{name}} is that row's cell in the column "name". -->
<Card size="85x55mm" spacing="0">
  <NamedColor name="accent" value="#23307a"/>

  <HStack spacing="14" padding="14 16" maxWidth="infinity" maxHeight="infinity" frameAlignment="leading">
    <Image name="{{photo}}" width="76" height="76" focalPoint="0.5 0.35" clipShape="circle"
           accessibilityLabel="Portrait of {{name}}"/>
    <VStack alignment="leading" spacing="3">
      <Logo height="18" margin="0 0 3 0"/>
      <Text font="19" weight="bold" lineLimit="3" minimumScaleFactor="0.5">{{name}}</Text>
      <Text font="10" foregroundStyle="secondary">{{role}}</Text>
    </VStack>
  </HStack>
  <Text font="9" weight="semibold" tracking="1.5" textCase="uppercase" foregroundStyle="onAccent"
        padding="11 16" maxWidth="infinity" alignment="leading" background="accent">{{team}}</Text>
</Card>
