/// A German catalog in three columns, for `placard new --from catalog`. Its articles are made up, and their codes are of
/// the range that shops use for themselves.
enum CatalogStarter {
    static let files: [(path: String, text: String)] = [
        ("catalog.xml", catalog), ("articles.csv", articles),
        (
            "leaf.svg",
            icon(
                "M15 1C6 1 2 4 2 9.5c0 1 .2 1.9.6 2.6L.6 15l1.2.9 2-2.9C5 10 7 7.5 10.5 5.5 8 8 6.3 10.5 5.2 13.7 11.5 15 15 10 15 1z",
                width: 16)
        ),
        ("drop.svg", icon("M6 0C4 3.5 .5 7 .5 10.5a5.5 5.5 0 0 0 11 0C11.5 7 8 3.5 6 0z", width: 12)),
    ]

    private static func icon(_ path: String, width: Int) -> String {
        """
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 \(width) 16" width="\(width)" height="16">
          <path fill="currentColor" d="\(path)"/>
        </svg>

        """
    }

    private static let catalog: String = """
        <!-- The articles flow through three columns. Their descriptions are Markdown, hyphenated as German. -->
        <Document for="all" size="a4" margin="13mm 15mm" title="Haus und Hof" language="de" font="8.5" spacing="0">
          <NamedColor name="brand" value="#1F6B4F" dark="#7FD1AE"/>
          <Text font="30" weight="bold" tracking="-0.5" accessibilityHeading="h1">Haus und Hof</Text>
          <Text font="10" foregroundStyle="secondary" margin="2 0 14 0">
            Werkzeug für jeden Tag.
            <Image name="leaf" foregroundStyle="brand" decorative="true"/> aus Naturstoffen,
            <Image name="drop" foregroundStyle="brand" decorative="true"/> wasserfest.
          </Text>
          <Columns count="3" spacing="6mm" verticalSpacing="9">
            <ForEach in="records" groupBy="section" as="group">
              <VStack alignment="leading" spacing="3" keepWithNext="true" navigationTitle="{{group.key}}">
                <Text font="12" weight="semibold" smallCaps="true" tracking="0.4" foregroundStyle="brand" accessibilityHeading="h2">{{group.key}}</Text>
                <Rectangle fill="brand" height="1"/>
              </VStack>
              <ForEach in="group.rows">
                <VStack alignment="leading" spacing="4" keepTogether="true">
                  <Text font="10" weight="semibold" balancedLines="true" accessibilityHeading="h3">
                    {{item.name}}
                    <If test="item.natural"><Image name="leaf" foregroundStyle="brand" accessibilityLabel="aus Naturstoffen"/></If>
                    <If test="item.waterproof"><Image name="drop" foregroundStyle="brand" accessibilityLabel="wasserfest"/></If>
                  </Text>
                  <Markdown hyphens="auto" multilineTextAlignment="justified" lineSpacing="1">{{item.description}}</Markdown>
                  <HStack alignment="top" margin="2 0 0 0">
                    <Text font="12" weight="bold">{{item.price | currency EUR}}</Text>
                    <Spacer/>
                    <Barcode type="ean13" value="{{item.ean}}" width="31mm" height="10mm"/>
                  </HStack>
                </VStack>
              </ForEach>
            </ForEach>
          </Columns>
          <Footer font="7.5" foregroundStyle="secondary">
            <Text>Haus und Hof</Text>
            <Spacer/>
            <Text>{{page.number}} von {{page.count}}</Text>
          </Footer>
        </Document>

        """

    private static let articles: String = """
        section,name,price,natural,waterproof,ean,description
        Küche,Gusseiserne Bratpfanne mit Holzgriff,49.90,yes,,2000000010007,"Die **handgegossene** Pfanne speichert die Wärme besonders gleichmäßig und eignet sich deshalb hervorragend für Bratkartoffeln, Pfannkuchen und kurzgebratenes Gemüse. Mit jedem Gebrauch verbessert sich ihre natürliche Antihaftwirkung.

        - Für Induktionskochfelder geeignet
        - Abnehmbarer Griff aus Eschenholz"
        Küche,Doppelwandige Isolierkanne,34.50,,yes,2000000010373,"Zwischen den beiden Edelstahlwänden liegt ein Vakuum, das Getränke *bis zu zwölf Stunden* heiß hält. Der Schraubverschluss lässt sich zum Reinigen vollständig auseinandernehmen.

        | Größe | Inhalt | Gewicht |
        |---|--:|--:|
        | Klein | 0,5 l | 310 g |
        | Groß | 1,0 l | 520 g |"
        Küche,Schneidebrett aus Stirnholz,42.00,yes,,2000000010748,"Senkrecht stehende Holzfasern geben unter der Klinge nach und schließen sich anschließend wieder. So bleiben Messer länger scharf, und die Arbeitsfläche zeigt auch nach Jahren kaum Gebrauchsspuren.

        > Gelegentlich mit Leinöl einreiben und niemals in die Geschirrspülmaschine stellen."
        Küche,Handkaffeemühle mit Kegelmahlwerk,58.00,,,2000000011110,"Das gehärtete Mahlwerk lässt sich in **vierundzwanzig Stufen** verstellen, vom feinen Espressopulver bis zum groben Schrot für die Pressstempelkanne.

        1. Bohnen einfüllen
        2. Mahlgrad an der Unterseite einstellen
        3. Gleichmäßig kurbeln"
        Küche,Vorratsgläser mit Bügelverschluss,18.90,yes,yes,2000000011486,"Drei dickwandige Gläser bewahren Hülsenfrüchte, Haferflocken und Selbsteingemachtes luftdicht auf. Die Dichtungsringe bestehen aus Naturkautschuk und sind unter der Bestellnummer `DR-094` einzeln erhältlich."
        Garten,Geschmiedete Pflanzschaufel,24.00,yes,yes,2000000011851,"Blatt und Tülle sind aus einem einzigen Stück geschmiedet, sodass sich selbst in steinigem Lehmboden nichts verbiegt. Eine eingeprägte Zentimeterteilung hilft, Blumenzwiebeln in der richtigen Tiefe zu setzen."
        Garten,Feuerverzinkte Gießkanne,39.00,,yes,2000000012223,"Der umlaufende Bügel hält die Kanne bei jedem Füllstand im Gleichgewicht. Ihre abnehmbare Messingbrause verteilt das Wasser so behutsam, dass auch empfindliche Sämlinge aufrecht stehen bleiben.

        - Fassungsvermögen neun Liter
        - Zubehör
          - Feinbrause
          - Gießrohrverlängerung"
        Garten,Nistkasten für Höhlenbrüter,27.50,yes,yes,2000000012599,"Unbehandeltes Lärchenholz widersteht jahrelang der Witterung. Die Vorderwand lässt sich zur herbstlichen Reinigung **ohne Werkzeug** aufklappen, und ein Blech um das Einflugloch hält Nesträuber fern.

        > Das Einflugloch sollte nach Osten oder Südosten zeigen."
        Garten,Baumschere mit Rollgriff,46.00,,,2000000012964,Der mitdrehende Griff verteilt die Kraft auf alle Finger und beugt bei stundenlangem Obstbaumschnitt Blasen vor. Sämtliche Verschleißteile sind austauschbar; eine bebilderte [Pflegeanleitung](https://example.com/pflege) erklärt die einzelnen Handgriffe.
        Werkstatt,Einhandhobel aus Weißbuche,64.00,yes,,2000000013336,"Sein flach gebettetes Eisen schneidet Hirnholz und Kanten ausrissfrei. Die Spandicke wird mit einer Rändelschraube eingestellt, die sich während der Arbeit nicht von selbst verstellt.

        - Eisenbreite 39 Millimeter
        - Gebrauchsfertig abgezogen"
        Werkstatt,Schraubendreher im Sechsersatz,31.90,,,2000000013701,Durchgehende Klingen aus Werkzeugstahl vertragen auch einen Hammerschlag auf festgerostete Schrauben. Die geölten Holzhefte liegen angenehm in der Hand und rollen dank ihrer Sechskantform nicht von der Werkbank.
        Werkstatt,Werkzeugtasche aus Segeltuch,72.00,yes,yes,2000000014074,"Gewachstes Baumwollgewebe weist Regen und Schmutz ab, der lederverstärkte Boden schützt vor scharfen Kanten. *Vierzehn Innenfächer* halten Zangen, Stechbeitel und Messwerkzeuge übersichtlich beieinander."

        """
}
