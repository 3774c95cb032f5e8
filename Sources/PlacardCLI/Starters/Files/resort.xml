<!-- One card for each row. The photo is the picture that is named like the row's id. -->
<Card size="a5" alignment="topLeading" spacing="0" title="{{name}}">
  <Part name="Detail" parameters="label, value=–">
    <VStack spacing="2" minWidth="0" maxWidth="infinity">
      <Text font="8.5" weight="semibold" foregroundStyle="secondary">{{label}}</Text>
      <Text font="15" weight="medium" lineLimit="1" minimumScaleFactor="0.6">{{value | default '–'}}</Text>
    </VStack>
  </Part>

  <!-- A symbol, if the resort has that facility. Any SF Symbol's name or Bootstrap icon's will do. -->
  <Part name="Facility" parameters="called, symbol">
    <ForEach in="facilities" as="facility">
      <If test="facility == called">
        <Image systemName="{{symbol}}" width="15" height="15" foregroundStyle="accentText" margin="6">
          <Background><Circle fill="accent 12%" width="27" height="27"/></Background>
        </Image>
      </If>
    </ForEach>
  </Part>

  <!-- The photo takes the room that the text leaves. Give it a height to make all cards alike. -->
  <Image name="{{id}}" contentMode="fill" focalPoint="0.5 0.36" minHeight="140" maxHeight="280"
         accessibilityLabel="Photo of {{name}}">
    <Overlay alignment="bottomTrailing">
      <If test="imageCredit">
        <Text font="7" foregroundStyle="white" padding="2.5 7" background="black 58%" cornerRadius="7"
              margin="9 17">Photo: {{imageCredit}}</Text>
      </If>
    </Overlay>
  </Image>

  <HStack padding="14 24" fixedSize="vertical">
    <Text font="22" tracking="-0.2" lineLimit="1" minimumScaleFactor="0.5" layoutPriority="1" accessibilityHeading="h1">
      <Text weight="bold">{{name}}</Text><If test="country"><Text foregroundStyle="secondary">, {{country}}</Text></If>
    </Text>
    <Spacer minLength="0"/><Logo minWidth="26" height="26" margin="0 0 0 10"/>
  </HStack>

  <HStack alignment="top" spacing="6" padding="10" background="primary 6.5%" fixedSize="vertical">
    <If test="size == '1'"><Detail label="Size" value="Small"/></If>
    <If test="size == '2'"><Detail label="Size" value="Average"/></If>
    <If test="size == '3'"><Detail label="Size" value="Large"/></If>
    <If test="size != '1' and size != '2' and size != '3'"><Detail label="Size" value="{{size}}"/></If>
    <If test="price == '1' or price == '2' or price == '3'"><Detail label="Price" value="{{price | repeat '$'}}"/></If>
    <Else><Detail label="Price" value="{{price}}"/></Else>
    <!-- For data in feet and inches, change the units here. -->
    <If test="elevation != ''"><Detail label="Elevation" value="{{elevation | number}} m"/></If>
    <Else><Detail label="Elevation"/></Else>
    <If test="snowDepth != ''"><Detail label="Snow" value="{{snowDepth | number}} cm"/></If>
    <Else><Detail label="Snow"/></Else>
  </HStack>

  <Text font="10.5" lineSpacing="2.6" paragraphSpacing="7" minimumScaleFactor="0.67" padding="15 24 10 24"
        layoutPriority="1">{{description}}</Text>
  <Spacer minLength="0" layoutPriority="-1"/>

  <If test="facilities">
    <VStack spacing="9" padding="0 24 18 24" fixedSize="vertical">
      <Color value="separator" height="0.75"/>
      <HStack spacing="5">
        <VStack alignment="leading" spacing="2" maxWidth="infinity">
          <Text font="11" weight="semibold" accessibilityHeading="h2">Facilities</Text>
          <Text font="9.5" lineSpacing="1.5">{{facilities | list}}</Text>
        </VStack>
        <Facility called="Family" symbol="people"/>
        <Facility called="Cross-country" symbol="signpost"/>
        <Facility called="Beginners" symbol="mortarboard"/>
        <Facility called="Accommodation" symbol="house"/>
        <Facility called="Eco-friendly" symbol="leaf"/>
      </HStack>
    </VStack>
  </If>
</Card>
