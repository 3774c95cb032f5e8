<!-- One statement for each customer, as of today. "records" is that customer's invoices. -->
<Document splitBy="customer" title="Statement for {{customer}}" font="9.5" spacing="0" margin="20mm 20mm 24mm 25mm">
  <Include src="brand.xml"/>
  <Field name="terms" type="number" default="30"/>
  <Field name="due" value="if(amount, date + terms)"/>

  <Let name="client" value="customer"/>
  <Let name="billed" value="records" where="date &lt;= today"/>
  <Let name="received" value="payments" where="customer == client and date &lt;= today"/>
  <Let name="paid" value="sum(received, payment)"/>
  <Let name="balance" value="sum(billed, amount) - paid"/>
  <!-- Payments settle the oldest invoices first. These are what is left of those that are so many days late. -->
  <Let name="over0" value="max(0, sum(billed, if(today > due, amount)) - paid)"/>
  <Let name="over30" value="max(0, sum(billed, if(today - due > 30, amount)) - paid)"/>
  <Let name="over60" value="max(0, sum(billed, if(today - due > 60, amount)) - paid)"/>

  <Title text="Statement"/>
  <Text foregroundStyle="secondary">{{today | date}}</Text>
  <!-- Where the window of a DL envelope shows it. -->
  <Pinned x="25mm" y="55mm" width="80mm" font="11" spacing="2">
    <Text>{{customer}}</Text><Text>{{address}}</Text><Text>{{postcode}} {{city}}</Text>
  </Pinned>
  <VStack alignment="trailing" spacing="3" maxWidth="infinity" margin="15mm 0 20mm 0">
    <Text font="7.2" weight="semibold" tracking="0.3" textCase="uppercase" foregroundStyle="secondary">Balance</Text>
    <Text font="22" weight="bold" foregroundStyle="accentText">{{balance | currency 'EUR' | accounting}}</Text>
  </VStack>

  <Table in="concat(billed, received)" sortBy="date" rule="gray 30%" carryForward="true">
    <Column title="Date" value="date" format="date medium"/>
    <Column title="Item"><Text>{{if(amount != '', 'Invoice', 'Payment')}} {{invoice}}{{reference}}</Text></Column>
    <Column title="Due" value="due" format="date medium"/>
    <Column title="Billed" value="amount" format="number 2" total="sum"/>
    <Column title="Paid" value="payment" format="number 2" total="sum"/>
    <Column title="Balance" value="running(amount) - running(payment)" format="number 2 | accounting" weight="semibold"/>
  </Table>

  <Heading text="Ageing"/>
  <HStack spacing="8" margin="4 0 0 0" keepTogether="true">
    <Figure label="Not yet due" now="{{balance - over0}}" money="EUR" places="2"/>
    <Figure label="1 to 30 days late" now="{{over0 - over30}}" money="EUR" places="2"/>
    <Figure label="31 to 60 days late" now="{{over30 - over60}}" money="EUR" places="2"/>
    <Figure label="Over 60 days late" now="{{over60}}" money="EUR" places="2"/>
  </HStack>
  <Text margin="14 0 0 0" foregroundStyle="secondary">
    <If test="over0 > 0">{{over0 | currency 'EUR'}} is overdue. Please pay it now, or tell us if our records are wrong.</If>
    <Else>Nothing is overdue. Thank you.</Else>
  </Text>
</Document>
