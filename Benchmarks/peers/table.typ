#let rows = json(bytes(sys.inputs.records))
#set page(paper: "a4", margin: 40pt, numbering: "1 of 1", number-align: right)
#set text(font: "Inter", size: 7pt)
// Fixed sizes spare Typst the measuring of every cell.
#table(
  columns: (60pt, 45pt, 55pt, 110pt, 50pt, 1fr, 45pt, 45pt),
  rows: 11.3pt,
  inset: (x: 4pt, y: 3pt),
  stroke: none,
  align: (left,) * 6 + (right,) * 2,
  fill: (_, y) => if y > 0 and calc.even(y) { rgb("eeeef3") },
  table.header(..("DATE", "TIME", "FLIGHT", "AIRLINE", "ORIGIN", "DESTINATION", "DELAY", "MILES").map(strong)),
  ..rows.flatten(),
)
