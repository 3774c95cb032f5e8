<!-- One label for each row. The stock that you name replaces this size. -->
<Card size="99.1x38.1mm" padding="3mm 5mm">
  <NamedColor name="accent" value="primary"/>
  <HStack spacing="8">
    <VStack alignment="leading" spacing="1" maxWidth="infinity" frameAlignment="leading">
      <Text font="11" weight="semibold" foregroundStyle="accentText" lineLimit="1" minimumScaleFactor="0.5">{{name}}</Text>
      <Text font="10" minimumScaleFactor="0.5">{{street}}<LineBreak/>{{town}}<If test="country"><LineBreak/>{{country}}</If></Text>
    </VStack>
    <Logo maxWidth="16mm" maxHeight="10mm"/>
    <If test="reference"><Barcode type="datamatrix" value="{{reference}}" width="13mm" height="13mm"/></If>
  </HStack>
</Card>
