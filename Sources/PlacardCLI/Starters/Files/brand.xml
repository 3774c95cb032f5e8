<!-- The house style. A template that includes this file gets its colours, parts, header and footer.
     The options "accent" and "logo" win over the colour and the picture that are named here. -->
<Document>
  <NamedColor name="accent" value="#23307a" dark="#9fb0ff"/>
  <NamedColor name="up" value="#17803d" dark="#5fd68a"/>
  <NamedColor name="down" value="#c62830" dark="#ff7a70"/>

  <Part name="Title" parameters="text">
    <Text font="24" weight="bold" tracking="-0.3" margin="0 0 6 0" accessibilityHeading="h1">{{text}}</Text>
  </Part>
  <Part name="Heading" parameters="text">
    <Text font="12.5" weight="bold" margin="14 0 3 0" accessibilityHeading="h2">{{text}}</Text>
  </Part>

  <!-- How far a figure has risen or fallen. -->
  <Part name="Change" parameters="now, before">
    <If test="not before"><Text foregroundStyle="secondary">from 0</Text></If>
    <Else>
      <Text foregroundStyle="{{if(now > before, 'up', if(now == before, 'secondary', 'down'))}}" monospacedDigit="true">
        {{if(now > before, '▲', if(now != before, '▼'))}} {{(now - before) / abs(before) | percent 1 | signed}}
      </Text>
    </Else>
  </Part>

  <!-- For rows that have a shop, a month and a revenue: one shop's change in a month, and its line over six. -->
  <Part name="Movement" parameters="of, name, in">
    <Let name="now" value="of" where="shop == name and month == in"/>
    <Let name="before" value="of" where="shop == name and month == addMonths(in, -1)"/>
    <If test="now"><Change now="{{sum(now, revenue)}}" before="{{sum(before, revenue)}}"/></If>
  </Part>
  <Part name="Trend" parameters="of, name, until">
    <Let name="own" value="of" where="shop == name"/>
    <If test="own">
      <Chart in="own" groupBy="month" height="11" chartXScale="{{addMonths(until, -5)}} {{until}}"
             chartXAxis="hidden" chartYAxis="hidden">
        <LineMark x="key" y="sum(rows, revenue)"/>
      </Chart>
    </If>
  </Part>

  <!-- A key figure. With a currency it is money, and with an earlier figure it shows the change. -->
  <Part name="Figure" parameters="label, now, before=, money=, places=0">
    <VStack alignment="leading" spacing="4" padding="10 11" maxWidth="infinity" background="accent 8%" cornerRadius="7">
      <Text font="7.2" weight="semibold" tracking="0.3" textCase="uppercase" foregroundStyle="secondary">{{label}}</Text>
      <Text font="18" weight="semibold" lineLimit="1" minimumScaleFactor="0.5">
        {{if(not money, now | number 0, if(places == 0, now | currency money 0, now | currency money))}}
      </Text>
      <If test="before != ''"><Change now="{{now}}" before="{{before}}"/></If>
    </VStack>
  </Part>

  <Header font="9.5" foregroundStyle="accentText">
    <HStack spacing="8"><Logo name="logo" height="22"/><Text weight="bold">Example Roasters</Text></HStack>
    <Spacer/><Text>Confidential</Text>
  </Header>
  <Footer font="8" foregroundStyle="secondary">
    <Text>{{page.title}}</Text><Spacer/><Text>{{page.number}} of {{page.count}}</Text>
  </Footer>
</Document>
