<Document size="a4" for="all" title="Flights" margin="40" font="7">
  <Chart in="records" groupBy="airline" height="200">
    <BarMark x="average(rows, delay)" y="key"/>
  </Chart>
  <Table in="records" groupBy="airline" sortBy="delay desc, date" font="7" cellPadding="1.4 4">
    <Column value="date"/>
    <Column value="time"/>
    <Column value="flight"/>
    <Column value="airline"/>
    <Column value="origin"/>
    <Column value="destination"/>
    <Column value="delay" total="average"/>
    <Column value="miles" total="sum"/>
  </Table>
  <Footer font="7"><Spacer/><Text>{{page.number}} of {{page.count}}</Text></Footer>
</Document>
