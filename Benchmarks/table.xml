<Document size="a4" for="all" title="Flights" margin="40" font="7">
  <Table in="records" font="7" cellPadding="1.4 4">
    <Column value="date"/>
    <Column value="time"/>
    <Column value="flight"/>
    <Column value="airline"/>
    <Column value="origin"/>
    <Column value="destination"/>
    <Column value="delay"/>
    <Column value="miles"/>
  </Table>
  <Footer font="7"><Spacer/><Text>{{page.number}} of {{page.count}}</Text></Footer>
</Document>
