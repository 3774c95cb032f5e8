<!-- One document of all the rows of prices.csv. The table's header repeats on each page. -->
<Document size="a5" for="all" font="9.5" spacing="0" title="Ski hire">
  <NamedColor name="brand" value="#14607a" dark="#7fd0ea"/>

  <Footer font="7.5" foregroundStyle="secondary">
    <Text>{{page.title}} · Prices in euros</Text>
    <Spacer/>
    <Text>{{page.number}} of {{page.count}}</Text>
  </Footer>

  <Image name="chamonix" maxWidth="infinity" aspectRatio="3:1" focalPoint="0.5 0.4" cornerRadius="8" decorative="true"/>
  <Text font="26" weight="bold" padding="14 0 12 0" accessibilityHeading="h1">Ski hire</Text>

  <Grid alignment="leading" horizontalSpacing="18" verticalSpacing="6">
    <Section>
      <Header>
        <GridRow font="7.5" weight="semibold" tracking="0.8" foregroundStyle="brand">
          <Text maxWidth="infinity" alignment="leading">ITEM</Text>
          <Text>SIZES</Text>
          <Text gridColumnAlignment="trailing">DAY</Text>
          <Text gridColumnAlignment="trailing">WEEK</Text>
        </GridRow>
        <Color value="brand" height="1.5"/>
      </Header>
      <ForEach in="records" as="row">
        <GridRow alignment="firstTextBaseline">
          <Text>{{row.Item}} <Text foregroundStyle="orange" font="7">{{row.Level | repeat '★'}}</Text></Text>
          <Text foregroundStyle="secondary">{{row.Sizes | default '–'}}</Text>
          <Text monospacedDigit="true">{{row.Per day | number 2}}</Text>
          <Text monospacedDigit="true" weight="semibold">{{row.Per week | number 2}}</Text>
        </GridRow>
        <Divider/>
      </ForEach>
    </Section>
  </Grid>
</Document>
