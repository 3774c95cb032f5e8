<!-- The built-in resort card as a template, for the benchmark's records. -->
<Card size="420x595pt" alignment="topLeading" spacing="0" title="{{name}}, {{country}}">
  <Part name="Detail" parameters="label, value">
    <VStack spacing="2" minWidth="0" maxWidth="infinity">
      <Text font="8.5" weight="semibold" foregroundStyle="secondary">{{label}}</Text>
      <Text font="15" weight="medium">{{value}}</Text>
    </VStack>
  </Part>

  <Image name="{{image}}" width="420" height="210">
    <Overlay alignment="bottomTrailing">
      <Text font="7" foregroundStyle="white" padding="2.5 7" background="black 58%" cornerRadius="7" margin="9 17">
        Photo: {{imageCredit}}
      </Text>
    </Overlay>
  </Image>
  <Text font="22" tracking="-0.2" lineLimit="1" minimumScaleFactor="0.6" padding="14 24" accessibilityHeading="h1">
    <Text weight="bold">{{name}}</Text><Text foregroundStyle="secondary">, {{country}}</Text>
  </Text>
  <HStack alignment="top" spacing="6" padding="10" background="#1a1a50 6.5%">
    <If test="size == 1"><Detail label="Size" value="Small"/></If>
    <If test="size == 2"><Detail label="Size" value="Average"/></If>
    <If test="size == 3"><Detail label="Size" value="Large"/></If>
    <Detail label="Price" value="{{price | repeat '$'}}"/>
    <Detail label="Elevation" value="{{elevation | number}}m"/>
    <Detail label="Snow" value="{{snowDepth | number}}cm"/>
  </HStack>
  <VStack alignment="leading" spacing="3" padding="16 24 20 24" font="10" lineSpacing="2.6" layoutPriority="1">
    <Text paragraphSpacing="7" minimumScaleFactor="0.7" padding="0 0 9 0">{{description}}</Text>
    <Text font="11.4" weight="semibold" accessibilityHeading="h2">Facilities</Text>
    <Text>{{facilities | list}}</Text>
  </VStack>
</Card>
