<!-- One statement for each customer, as of today. "records" is that customer's invoices and credit notes.
     The table "payments" has the columns customer, date, payment and reference. -->
<Document splitBy="customer" title="Statement for {{customer}}" font="9.5" spacing="0" margin="20mm 20mm 24mm 25mm">
  <Include src="brand.xml"/>
  <Field name="terms" type="number" default="30"/>
  <Field name="due" type="date" default=""/>
  <Field name="dueDate" type="date" default=""/>
  <Field name="currency" type="text" default="EUR"/>
  <Field name="payBy" value="if(amount > 0, if(due, due, if(dueDate, dueDate, date + terms)))"/>

  <Let name="client" value="customer"/>
  <Let name="money" value="currency"/>
  <Let name="all" value="payments" where="customer == client"/>
  <Require test="count(records, not date or amount == '') == 0" message="An invoice has no date or no amount"/>
  <Require test="count(all, not date or payment == '') == 0" message="A payment has no date or no amount"/>
  <Require test="count(all, currency and currency != money) == 0" message="A payment is in another currency"/>
  <Require test="count(records, payment) == 0" message="The invoices have a column payment, as only payments may"/>
  <Require test="sum(concat(records, all), amount) == sum(records, amount)"
           message="The payments have a column amount, as only invoices may"/>
  <Require test="count(payments, not customer) == 0" message="A payment has no customer"/>
    <!-- A payment under another spelling would be on no statement, and its invoice would look overdue. -->
  <ForEach in="payments" as="entry" where="count(allRecords, customer == entry.customer) == 0">
    <Require test="entry.date > today"
             message="{{entry.customer}} has a payment but no invoice; spell the name as the invoices do, or remove this Require"/>
  </ForEach>
<Let name="latest" value="records" sortBy="date desc" limit="1"/>
  <Let name="billed" value="records" where="date &lt;= today"/>
  <Let name="received" value="all" where="date &lt;= today"/>
  <Let name="balance" value="sum(billed, amount) - sum(received, payment)"/>
  <Let name="paid" value="max(0, sum(received, payment) - sum(billed, min(amount, 0)))"/>
  <!-- Payments and credit notes settle the invoices that fall due first. This is what is left of those so many days late. -->
  <Let name="over0" value="max(0, sum(billed, if(today > payBy, amount)) - paid)"/>
  <Let name="over30" value="max(0, sum(billed, if(today - payBy > 30, amount)) - paid)"/>
  <Let name="over60" value="max(0, sum(billed, if(today - payBy > 60, amount)) - paid)"/>

  <Title text="Statement"/>
  <Text foregroundStyle="secondary">{{today | date}}</Text>
  <!-- Where the window of a DL envelope shows it. -->
  <Pinned x="25mm" y="55mm" width="80mm" font="11" spacing="2">
    <Text>{{customer}}</Text><Text>{{latest[0].address}}</Text><Text>{{latest[0].postcode}} {{latest[0].city}}</Text>
  </Pinned>
  <VStack alignment="trailing" spacing="3" maxWidth="infinity" margin="15mm 0 20mm 0">
    <Text font="7.2" weight="semibold" tracking="0.3" textCase="uppercase" foregroundStyle="secondary">Balance</Text>
    <Text font="22" weight="bold" foregroundStyle="accentText">{{balance | currency money | accounting}}</Text>
  </VStack>

  <Table in="concat(billed, received)" sortBy="date" rule="gray 30%" carryForward="true">
    <Column title="Date" value="date" format="date medium"/>
    <Column title="Item">
      <If test="payment != ''"><Text>{{if(payment &lt; 0, 'Refund', 'Payment')}} {{reference}}</Text></If>
      <Else><Text>{{if(amount &lt; 0, 'Credit note', 'Invoice')}} {{invoice}}</Text></Else>
    </Column>
    <Column title="Due" value="payBy" format="date medium"/>
    <Column title="Billed" value="amount" format="number 2" total="sum"/>
    <Column title="Paid" value="payment" format="number 2" total="sum"/>
    <Column title="Balance" value="running(amount) - running(payment)" format="number 2 | accounting" weight="semibold"/>
  </Table>

  <Heading text="Ageing"/>
  <HStack spacing="8" margin="4 0 0 0" keepTogether="true">
    <Figure label="Not yet due" now="{{balance - over0}}" money="{{money}}" places="2"/>
    <Figure label="1 to 30 days late" now="{{over0 - over30}}" money="{{money}}" places="2"/>
    <Figure label="31 to 60 days late" now="{{over30 - over60}}" money="{{money}}" places="2"/>
    <Figure label="Over 60 days late" now="{{over60}}" money="{{money}}" places="2"/>
  </HStack>
  <Text margin="14 0 0 0" foregroundStyle="secondary">
    <If test="over0 > 0">{{over0 | currency money}} is overdue. Please pay it now, or tell us if our records are wrong.</If>
    <Else>Nothing is overdue. Thank you.</Else>
  </Text>
</Document>
