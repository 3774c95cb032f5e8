<!-- One sheet for each mission. Its crew's names are ids in the table "astronauts".
     For missions with names of their own, write {{name}} for each "Apollo {{id}}". -->
<Document size="a4" spacing="0" title="Apollo {{id}}">
  <NamedColor name="accent" value="#c2262e" dark="#ff7a70"/>

  <Part name="Heading" parameters="text">
    <Color value="accent 35%" height="2" margin="17 0" omittedAtPageBreak="true"/>
    <Text font="18" weight="bold" padding="0 0 8 0" accessibilityHeading="h2">{{text}}</Text>
  </Part>

  <Header><Spacer/><Logo height="24"/></Header>
  <Footer font="8" foregroundStyle="secondary">
    <Text>{{page.title}}</Text><Spacer/><Text>{{page.number}} of {{page.count}}</Text>
  </Footer>

  <VStack spacing="4" maxWidth="infinity">
    <Image name="apollo{{id}}" width="300" height="200" contentMode="fit" margin="0 0 8 0"
           accessibilityLabel="Badge of Apollo {{id}}"/>
    <Text font="30" weight="bold" tracking="-0.4" accessibilityHeading="h1">Apollo {{id}}</Text>
    <If test="launchDate"><Text font="11.5" foregroundStyle="secondary">Launched {{launchDate | date}}</Text></If>
  </VStack>

  <If test="description">
    <Heading text="Mission Highlights"/>
    <Text font="11" lineSpacing="2.86" paragraphSpacing="7.7">{{description}}</Text>
  </If>

  <If test="crew">
    <Heading text="Crew"/>
    <LazyVGrid columns="3" spacing="16" margin="3 0 0 0">
      <ForEach in="crew" as="member">
        <Let name="person" value="astronauts[member.name]"/>
        <VStack spacing="2" multilineTextAlignment="center" accessibilityListItem="true">
          <Image name="{{member.name}}" maxWidth="infinity" height="104" focalPoint="0.5 0.36" clipShape="capsule"
                 border="primary" margin="0 0 7 0" accessibilityLabel="Portrait of {{person.name}}"/>
          <Text font="11.5" weight="semibold">{{person.name}}</Text>
          <If test="member.role == 'Commander' or member.role == 'Command Pilot'">
            <Text font="10" weight="semibold" foregroundStyle="accentText">{{member.role}}</Text>
          </If>
          <Else><Text font="10" foregroundStyle="secondary">{{member.role}}</Text></Else>
        </VStack>
      </ForEach>
    </LazyVGrid>
  </If>
</Document>
