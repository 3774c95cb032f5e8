<Document size="a4" splitBy="order" title="Invoice {{order}}" margin="56" font="10" spacing="4">
  <Let name="net" value="sum(records, quantity * price)"/>
  <Text font="24" weight="bold">Invoice {{order}}</Text>
  <Text>{{date | date}}</Text>
  <Text margin="24 0">{{customer}}<LineBreak/>{{address}}<LineBreak/>{{city}}</Text>
  <Table in="records" font="10" titleCase="none" titleWeight="bold">
    <Column value="product"/>
    <Column value="quantity"/>
    <Column value="price"/>
    <Column title="Amount" value="quantity * price" format="number 2" total="sum"/>
  </Table>
  <Text margin="12 0 0 0" weight="bold">To pay, with 19% VAT: {{net + round(net * 19%, 2) | currency 'EUR'}}</Text>
  <Footer font="8"><Spacer/><Text>{{page.number}} of {{page.count}}</Text></Footer>
</Document>
