/// The books of a made-up coffee roaster. Steps of prime length through short lists make the rows look irregular.
enum SampleData {
    private static let coffees: [(name: String, cents: Int)] = [
        ("House Blend", 1250), ("Espresso Forte", 1390), ("Ethiopia Guji", 1780), ("Colombia Huila", 1560),
        ("Kenya Nyeri", 1890), ("Sumatra Gayo", 1640), ("Decaf Peru", 1420),
    ]
    private static let shops: [(region: String, name: String)] = [
        ("Coast", "Harbour Kiosk"), ("City", "Market Hall"), ("Hills", "Summit Café"), ("City", "Central Station"),
        ("Coast", "Lighthouse Deli"), ("City", "Museum Bar"), ("Hills", "Old Mill"), ("Coast", "Pier Seven"),
    ]

    static var sales: String {
        let rows = (0..<84).map { row in
            let shop = shops[(row * 5 + row / 9) % shops.count]
            let coffee = coffees[(row * row + row / 4) % coffees.count]
            let day = row % 28 + 1
            let date = "2025-0\(row / 28 + 1)-\(day < 10 ? "0" : "")\(day)"
            return
                "\(date),\(shop.region),\(shop.name),\(coffee.name),\(6 + row * 37 % 53 + row / 6),\(price(coffee.cents))\n"
        }
        return "date,region,shop,product,units,price\n" + rows.joined()
    }

    /// The last order runs over a page.
    static var orderLines: String {
        let orders = [
            ("1041,2025-03-03,Harbour Kiosk,2 Quay Street,20457,Porthaven", 5),
            ("1042,2025-03-04,Summit Café,18 Ridge Road,83471,Highfield", 2),
            ("1043,2025-03-06,Market Hall,1 Market Square,10178,Midtown", 35),
        ]
        let packs = [("250 g", 10), ("250 g, ground", 11), ("500 g", 19), ("500 g, ground", 20), ("1 kg", 36)]
        let rows = orders.enumerated().flatMap { number, order in
            (0..<order.1).map { line in
                let coffee = coffees[order.1 > 20 ? line / packs.count : (line * 3 + number) % coffees.count]
                let pack = packs[line % packs.count]
                let quantity = 1 + (line * 17 + number * 5) % 24
                let discount = quantity >= 20 ? "10%" : quantity >= 12 ? "5%" : ""
                return
                    "\(order.0),\"\(coffee.name), \(pack.0)\",\(quantity),\(price(coffee.cents * pack.1 / 100 * 10)),\(discount)\n"
            }
        }
        return "order,date,customer,address,postcode,city,product,quantity,price,discount\n" + rows.joined()
    }

    private static func price(_ cents: Int) -> String { "\(cents / 100).\(cents % 100 / 10)\(cents % 10)" }
}
