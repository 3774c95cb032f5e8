#let order = json(bytes(sys.inputs.records)).first()
#set page(paper: "a4", margin: 56pt, numbering: "1 of 1", number-align: right)
#set text(font: "Inter", size: 10pt)
#text(size: 24pt, weight: "bold", order.title)

#order.date
#v(24pt)
#order.address.join(linebreak())
#v(24pt)
#table(
  columns: (1fr, 70pt, 70pt, 70pt),
  stroke: none,
  align: (left, right, right, right),
  fill: (_, y) => if y > 0 and calc.even(y) and y <= order.lines.len() { rgb("eeeef3") },
  table.header(..("Product", "Quantity", "Price", "Amount").map(strong)),
  table.hline(),
  ..order.lines.flatten(),
  table.hline(),
  ..("Total", "", "", order.total).map(strong),
)
#strong(order.due)
