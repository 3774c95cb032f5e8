<!-- One report of all the rows. Inside sum, Table and the like, a bare name is a row's field. -->
<Document size="a4" for="all" title="Sales report" font="9.5" spacing="0">
  <NamedColor name="brand" value="#23307a" dark="#9fb0ff"/>
  <Part name="Figure" parameters="label, figure">
    <VStack alignment="leading" spacing="8" padding="11 12 9 12" maxWidth="infinity" background="brand 7%" cornerRadius="7">
      <Text font="7.2" weight="semibold" tracking="0.3" textCase="uppercase" foregroundStyle="secondary">{{label}}</Text>
      <Text font="20" weight="semibold" lineLimit="1" minimumScaleFactor="0.5">{{figure}}</Text>
    </VStack>
  </Part>
  <Part name="Heading" parameters="text">
    <Text font="15" weight="bold" margin="26 0 6 0" accessibilityHeading="h2" navigationTitle="{{text}}">{{text}}</Text>
  </Part>

  <Let name="revenue" value="sum(records, units * price)"/>
  <Let name="period" value="max(records, date) | date 'QQQQ y'"/>

  <Cover alignment="bottomLeading" spacing="8" padding="60 60 200 60" background="#23307a" foregroundStyle="white">
    <Text font="12" weight="semibold" tracking="2" textCase="uppercase" opacity="0.7">Example Roasters</Text>
    <Text font="44" weight="bold" tracking="-0.8">Sales report</Text>
    <Text font="15" opacity="0.8">{{min(records, date) | date}} to {{max(records, date) | date}}</Text>
  </Cover>

  <Text font="26" weight="bold" tracking="-0.3" accessibilityHeading="h1">Sales report</Text>
  <Text font="11" foregroundStyle="secondary" margin="3 0 16 0">{{period}}</Text>
  <HStack spacing="8" margin="0 0 18 0">
    <Figure label="Revenue" figure="{{revenue | currency 'EUR' 0}}"/>
    <Figure label="Bags sold" figure="{{sum(records, units) | number}}"/>
    <Figure label="Average sale" figure="{{average(records, units * price) | currency 'EUR'}}"/>
  </HStack>
  <Contents/>

  <Heading text="By month"/>
  <Let name="months" value="records" groupBy="date | date 'MMMM y'"/>
  <Chart in="records" groupBy="date | date 'y-MM', region" height="240" margin="4 0 12 0" chartYFormat="currency 'EUR' 0">
    <BarMark x="date | date 'MMMM'" y="sum(rows, units * price)" position="region"/>
  </Chart>
  <Table in="months" titleRule="brand">
    <Column title="Month" value="key"/>
    <Column title="Sales" value="count(rows)" total="sum"/>
    <Column title="Bags" value="sum(rows, units)" format="number" total="sum"/>
    <Column title="Revenue" value="sum(rows, units * price)" format="currency 'EUR'" total="sum"/>
  </Table>

  <PageBreak/>
  <Heading text="By product"/>
  <Let name="products" value="records" groupBy="product" sortBy="sum(rows, units * price) desc"/>
  <Chart in="products" height="120" margin="4 0 12 0" chartXAxis="hidden">
    <BarMark x="sum(rows, units * price)" y="key" annotation="currency 'EUR' 0"/>
  </Chart>
  <Table in="products" titleRule="brand">
    <Column title="Product" value="key"/>
    <Column title="Bags" value="sum(rows, units)" format="number" total="sum"/>
    <Column title="Share" value="sum(rows, units * price) / revenue" format="percent 1"/>
    <Column title="Revenue" value="sum(rows, units * price)" format="currency 'EUR'" total="sum"/>
  </Table>

  <VStack alignment="leading" spacing="6" margin="26 0 0 0" navigationTitle="All sales">
    <Text font="15" weight="bold" accessibilityHeading="h2">All sales</Text>
    <Table in="records" groupBy="region" sortBy="date" titleRule="brand">
      <Column title="Date" value="date" format="date 'd MMM'"/>
      <Column title="Shop" value="shop"/>
      <Column title="Product" value="product"/>
      <Column title="Bags" value="units" format="number" total="sum"/>
      <Column title="Price" value="price" format="number 2"/>
      <Column title="Revenue" value="units * price" format="number 2" total="sum"/>
    </Table>
  </VStack>

  <Footer font="8" foregroundStyle="secondary">
    <Text>Sales report · {{period}}</Text><Spacer/><Text>{{page.number}} of {{page.count}}</Text>
  </Footer>
</Document>
