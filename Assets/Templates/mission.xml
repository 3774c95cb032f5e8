<!-- A mission sheet, with its crew joined to the table "astronauts". -->
<Document size="a4" spacing="0" title="Apollo {{id}}">
  <NamedColor name="command" value="#c2262e" dark="#ff7a70"/>

  <Part name="Heading" parameters="text">
    <Color value="separator" height="2" margin="18 0" omittedAtPageBreak="true"/>
    <Text font="18" weight="bold" padding="0 0 9 0" accessibilityHeading="h2">{{text}}</Text>
  </Part>

  <Footer font="8" foregroundStyle="secondary">
    <Text>{{page.title}}</Text>
    <Spacer/>
    <Text>{{page.number}} of {{page.count}}</Text>
  </Footer>

  <HStack spacing="26">
    <Image name="apollo{{id}}" width="150" height="150" contentMode="fit"
           accessibilityLabel="Badge of Apollo {{id}}"/>
    <VStack alignment="leading" spacing="4">
      <Text font="44" weight="bold" tracking="-0.8" accessibilityHeading="h1">Apollo {{id}}</Text>
      <If test="launchDate"><Text font="13" foregroundStyle="secondary">Launched {{launchDate | date}}</Text></If>
    </VStack>
  </HStack>

  <Heading text="Mission Highlights"/>
  <Text font="11" lineSpacing="3" paragraphSpacing="8">{{description}}</Text>

  <Heading text="Crew"/>
  <VStack alignment="leading" spacing="8">
    <ForEach in="crew" as="member">
      <HStack spacing="16">
        <Image name="{{member.name}}" width="104" height="72" clipShape="capsule" border="primary"
               accessibilityLabel="Portrait of {{astronauts[member.name].name}}"/>
        <VStack alignment="leading" spacing="2">
          <Text font="13" weight="semibold">{{astronauts[member.name].name}}</Text>
          <If test="member.role == 'Commander' or member.role == 'Command Pilot'">
            <Text font="11" weight="semibold" foregroundStyle="command">{{member.role}}</Text>
          </If>
          <Else><Text font="11" foregroundStyle="secondary">{{member.role}}</Text></Else>
        </VStack>
      </HStack>
    </ForEach>
  </VStack>
</Document>
