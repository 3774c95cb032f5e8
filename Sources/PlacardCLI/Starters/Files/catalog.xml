<!-- The articles flow through three columns. Their descriptions are Markdown, hyphenated as German. -->
<Document for="all" size="a4" margin="13mm 15mm" title="Haus und Hof" language="de" font="8.5" spacing="0">
  <NamedColor name="accent" value="#1F6B4F" dark="#7FD1AE"/>
  <HStack><Text font="30" weight="bold" tracking="-0.5" accessibilityHeading="h1">Haus und Hof</Text><Spacer/><Logo height="30"/></HStack>
  <Text font="10" foregroundStyle="secondary" margin="2 0 14 0">
    Werkzeug für jeden Tag.
    <Image name="leaf" foregroundStyle="accentText" decorative="true"/> aus Naturstoffen,
    <Image name="drop" foregroundStyle="accentText" decorative="true"/> wasserfest.
  </Text>
  <Columns count="3" spacing="6mm" verticalSpacing="9">
    <ForEach in="records" groupBy="section" as="group">
      <VStack alignment="leading" spacing="3" keepWithNext="true" navigationTitle="{{group.key}}">
        <Text font="12" weight="semibold" smallCaps="true" tracking="0.4" foregroundStyle="accentText" accessibilityHeading="h2">{{group.key}}</Text>
        <Rectangle fill="accent" height="1"/>
      </VStack>
      <ForEach in="group.rows">
        <VStack alignment="leading" spacing="4" keepTogether="true">
          <Text font="10" weight="semibold" balancedLines="true" accessibilityHeading="h3">
            {{item.name}}
            <If test="item.natural"><Image name="leaf" foregroundStyle="accentText" accessibilityLabel="aus Naturstoffen"/></If>
            <If test="item.waterproof"><Image name="drop" foregroundStyle="accentText" accessibilityLabel="wasserfest"/></If>
          </Text>
          <Markdown hyphens="auto" multilineTextAlignment="justified" lineSpacing="1">{{item.description}}</Markdown>
          <HStack alignment="top" margin="2 0 0 0">
            <Text font="12" weight="bold">{{item.price | currency EUR}}</Text>
            <Spacer/>
            <Barcode type="ean13" value="{{item.ean}}" width="31mm" height="10mm"/>
          </HStack>
        </VStack>
      </ForEach>
    </ForEach>
  </Columns>
  <Footer font="7.5" foregroundStyle="secondary">
    <Text>Haus und Hof</Text>
    <Spacer/>
    <Text>{{page.number}} von {{page.count}}</Text>
  </Footer>
</Document>
