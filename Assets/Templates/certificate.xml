<!-- A certificate for each mission. It needs the table "astronauts". -->
<Card size="a4" landscape="true" padding="34" background="paper" foregroundStyle="ink" title="Apollo {{id}}">
  <NamedColor name="paper" value="#fdfaf2"/>
  <NamedColor name="ink" value="#1a1a33"/>
  <NamedColor name="gold" value="#b8892b"/>

  <Part name="Honoree" parameters="name, role">
    <VStack spacing="6" maxWidth="190">
      <Text font="16" weight="semibold" lineLimit="1" minimumScaleFactor="0.6">{{name}}</Text>
      <Color value="gold" height="1"/>
      <Text font="10.5" foregroundStyle="ink 65%">{{role}}</Text>
    </VStack>
  </Part>

  <VStack spacing="0" padding="30 50" maxWidth="infinity" maxHeight="infinity" border="gold" borderWidth="2.5">
    <Overlay><Rectangle strokeBorder="gold" lineWidth="0.75" padding="7"/></Overlay>
    <Image name="apollo{{id}}" height="132"
           accessibilityLabel="Badge of Apollo {{id}}"/>
    <Text font="12" weight="semibold" tracking="4" textCase="uppercase" foregroundStyle="gold" padding="26 0 8 0">
      Certificate of flight
    </Text>
    <Text font="58" weight="bold" tracking="-1" accessibilityHeading="h1">Apollo {{id}}</Text>
    <Text font="15" foregroundStyle="ink 75%" padding="8 0 50 0">
      <If test="launchDate">left the Earth on <Text weight="semibold" foregroundStyle="ink">{{launchDate | date}}</Text></If>
      <Else>was prepared for flight</Else>
      with this crew
    </Text>
    <HStack spacing="36" alignment="top">
      <ForEach in="crew" as="member"><Honoree name="{{astronauts[member.name].name}}" role="{{member.role}}"/></ForEach>
    </HStack>
  </VStack>
</Card>
