<!-- A back takes the size of its front. -->
<Card padding="16">
  <HStack spacing="10">
    <If test="website"><QRCode value="{{website}}" width="84" height="84"/></If>
    <VStack alignment="leading" spacing="3">
      <Text font="12" weight="semibold">{{name}}</Text>
      <Text font="8" foregroundStyle="secondary">{{website | default 'No website'}}</Text>
    </VStack>
  </HStack>
</Card>
