<!-- The charts of the manual, for the sales.csv that "placard new" writes with the report. -->
<Card for="all" size="780x420" font="10" padding="22" spacing="20">
  <HStack spacing="30">
    <VStack alignment="leading" spacing="8">
      <Text weight="bold">Bars</Text>
      <Chart in="records" groupBy="product" sortBy="sum(rows, units) desc" chartXAxis="hidden">
        <BarMark x="sum(rows, units)" y="key" annotation="number"/>
      </Chart>
    </VStack>
    <VStack alignment="leading" spacing="8">
      <Text weight="bold">Side by side</Text>
      <Chart in="records" groupBy="date | date 'y-MM', region">
        <BarMark x="date | date 'MMMM'" y="sum(rows, units)" position="region"/>
      </Chart>
    </VStack>
    <VStack alignment="leading" spacing="8">
      <Text weight="bold">Stacked</Text>
      <Chart in="records" groupBy="product, region">
        <BarMark x="sum(rows, units)" y="product" series="region" stacking="normalized"/>
      </Chart>
    </VStack>
  </HStack>
  <HStack spacing="30">
    <VStack alignment="leading" spacing="8">
      <Text weight="bold">A line and a rule</Text>
      <Chart in="records" groupBy="date | date 'Y-w'" chartYFormat="currency 'EUR' 0">
        <Let name="revenue" value="sum(rows, units * price)"/>
        <AreaMark x="date" unit="week" y="revenue" interpolationMethod="monotone"/>
        <LineMark x="date" unit="week" y="revenue" interpolationMethod="monotone"/>
        <RuleMark y="5000" dash="3 2" label="Target"/>
      </Chart>
    </VStack>
    <VStack alignment="leading" spacing="8">
      <Text weight="bold">Points</Text>
      <Chart in="records" chartXAxisLabel="Bags" chartYAxisLabel="Revenue">
        <PointMark x="units" y="units * price" series="region" symbol="series"/>
      </Chart>
    </VStack>
    <VStack alignment="leading" spacing="8">
      <Text weight="bold">A ring</Text>
      <Chart in="records" groupBy="region" sortBy="sum(rows, units) desc">
        <SectorMark angle="sum(rows, units)" series="key" innerRadius="0.55" annotation="percent 0"/>
      </Chart>
    </VStack>
  </HStack>
</Card>
