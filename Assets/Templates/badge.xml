<!-- A name badge for each astronaut. Its back is badge-back.xml. -->
<Card size="a7" spacing="0" background="night" foregroundStyle="white">
  <NamedColor name="night" value="#1a1a33"/>
  <NamedColor name="gold" value="#ffc145"/>

  <Image name="{{id}}" maxWidth="infinity" height="168" focalPoint="0.5 0.4"
         accessibilityLabel="Portrait of {{name}}"/>
  <Color value="gold" height="3"/>
  <VStack spacing="6" padding="12 16" maxHeight="infinity" multilineTextAlignment="center">
    <Text font="19" weight="bold" lineLimit="2" minimumScaleFactor="0.6">{{name}}</Text>
    <Text font="8.5" weight="semibold" tracking="1.6" textCase="uppercase" foregroundStyle="gold">Astronaut</Text>
  </VStack>
  <Text font="8" foregroundStyle="white 60%" padding="0 0 14 0">Apollo program</Text>
</Card>
