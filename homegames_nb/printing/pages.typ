// The pages of a print-and-play game. Nothing in `game` is ever read as markup.

#let game = json(bytes(sys.inputs.game))
#let rule = 0.4pt + luma(110)
#let page-size = if game.paper == "a4" { (210mm, 297mm) } else { (215.9mm, 279.4mm) }

#set document(title: game.title)
#set text(font: "Libertinus Serif", size: 10.5pt, number-type: "lining")
#set page(paper: game.paper, margin: 18mm, footer: context text(8pt)[#game.title #h(1fr) #counter(page).display()])
#set table(stroke: rule, inset: 4pt)

#let markdown(node) = {
  let (kind, words, children) = node
  let inner = children.map(markdown)
  if kind in ("h1", "h2", "h3", "h4", "h5", "h6") { heading(level: calc.max(2, int(kind.last())), inner.join()) }
  else if kind == "paragraph" { inner.join(); parbreak() }
  else if kind == "strong" { strong(inner.join()) }
  else if kind == "em" { emph(inner.join()) }
  else if kind == "bullet_list" { list(..inner) }
  else if kind == "ordered_list" { enum(..inner) }
  else if kind == "softbreak" { " " }
  else if kind == "hardbreak" { linebreak() }
  else if kind in ("code_inline", "fence", "code_block") { raw(words, block: kind != "code_inline") }
  else if kind == "table" {
    let rows = children.map(part => part.at(2)).join()
    table(columns: rows.first().at(2).len(), ..rows.map(row => row.at(2).map(markdown)).join())
  }
  else if kind == "th" { strong([#inner.join()]) }
  else { [#words#inner.join()] }
}

#let picture(svg, ..size) = image(bytes(svg), format: "svg", fit: "contain", ..size)

// The words shrink until they fit, and the picture takes the room that is left.
#let face(part, entry) = context {
  let (title, lines, _, svg) = entry
  let is-card = part.kind == "cards"
  let (width, height) = part.size.map(side => side * 1mm - if is-card { 9mm } else if title == "" { 0mm } else { 2mm })
  let words(size) = {
    set text(size)
    set par(leading: 0.45em, spacing: 0.7em)
    if title != "" { par(text(1.3em, strong(title))) }
    if is-card { line(length: 100%, stroke: 1pt) }
    lines.map(par).join()
  }
  let room = (height - if is-card { 5mm } else { 0mm }) * if svg == "" { 1 } else { 0.6 }
  let fits(size) = (
    measure(block(width: width, words(size))).height <= room
      and measure(text(1.3 * size, strong(title.split(regex("[\s\u{200b}-]")).join(linebreak())))).width <= width
  )
  let size = (13pt, 11pt, 9.5pt, 8pt, 7pt, 6pt, 5pt, 4pt).slice(..if is-card { (0, 6) } else { (2,) }).find(fits)
  if size == none { panic("The words of “" + title + "”, in " + part.name + ", do not fit. Shorten them.") }
  let middle = if svg != "" { picture(svg, width: 100%, height: 100%) } else { [] }
  box(width: width, height: height, if is-card {
    grid(columns: 1fr, rows: (auto, 1fr, auto), row-gutter: 2mm, align: left + top, words(size), middle, text(7.5pt, part.name))
  } else if svg == "" { words(size) } else { grid(rows: (1fr, auto), middle, words(size)) })
}

#let copies(part) = part.faces.map(entry => (face(part, entry),) * entry.at(2)).join()

// Nine to a page, edge to edge, with the marks for each cut in the margins.
#let cards(faces) = for nine in faces.chunks(9) {
  let (across, down) = (63mm, 88mm)
  let (x, y) = ((page-size.at(0) - 3 * across) / 2, (page-size.at(1) - 3 * down) / 2)
  page(margin: 0pt, footer: none, {
    for cut in range(4) {
      for start in (y - 6mm, y + 3 * down + 1mm) { place(dx: x + cut * across, dy: start, line(length: 5mm, angle: 90deg)) }
      for start in (x - 6mm, x + 3 * across + 1mm) { place(dx: start, dy: y + cut * down, line(length: 5mm)) }
    }
    let framed = nine.map(card => grid.cell(stroke: 0.25pt + luma(170), card))
    place(dx: x, dy: y, grid(columns: (across,) * 3, rows: (down,) * 3, align: center + horizon, ..framed))
  })
}

#let tokens(part) = {
  let (width, height) = part.size.map(side => side * 1mm)
  let name = if part.at("faces").all(entry => entry.at(1) == () and entry.at(3) == "") { part.name }
  let named = part.faces.map(((title, lines, count, svg)) => (title, if name != none and name != title { (name,) } else { lines }, count, svg))
  heading(level: 2, part.name)
  grid(columns: (width,) * calc.max(1, calc.floor(190mm / width)), rows: height, align: center + horizon,
    ..copies(part + (faces: named)).map(token => grid.cell(stroke: rule, breakable: false, token)))
}

#let sheet(part) = for _ in range(part.copies) {
  if part.width > 0 {
    block(breakable: false, { heading(level: 2, part.name); picture(part.picture, width: part.width * 1mm) })
  } else {
    page(flipped: part.wide, grid(rows: (auto, 1fr), row-gutter: 3mm, heading(level: 2, part.name), picture(part.picture, width: 100%, height: 100%)))
  }
}

#let blank(headings, rows, first: auto) = table(
  columns: (first, ..(1fr,) * (headings.len() - 1)), rows: (auto, 9mm), align: horizon,
  table.header(..headings.map(strong)), ..rows.map(name => (name, ..([],) * (headings.len() - 1))).join())

#let of-kind(kind) = game.parts.filter(part => part.kind == kind)

#text(24pt, strong(game.title))

#game.about

#for note in game.notes { block(stroke: rule, inset: 6pt, width: 100%, note) }

*In this file.* #game.box.join("; "). *You also need* #game.needed. Print at 100%, on one side.

#markdown(game.rules)

#for part in of-kind("chart") {
  heading(level: 2, part.name)
  table(columns: part.headings.len(), table.header(..part.headings.map(strong)), ..part.rows.join())
}

#cards(((),  ..of-kind("cards").map(copies)).join())

#set page(margin: (x: 10mm, y: 14mm))
#for part in of-kind("sheet") { sheet(part) }
#for part in of-kind("tokens") { tokens(part) }

#set page(margin: 18mm)
#let seats = range(1, game.players + 1).map(str)
== Score sheet
#blank(("", ..seats.map(seat => "Player " + seat)), ("Name", ..game.score_rows))

#pagebreak()
== Playtest form
Fill in one for each game. Seat 1 is whoever started. Then type them into a sheet with these headings, with a row for each
player, to set them beside the bots' games.

#blank(("Game", "Version", "Rounds", "Minutes"), ("",), first: 1fr)
#blank(("Seat", "Player", "Score"), seats)

#for question in ("How much fun was it, from 1 to 5?", "What was hardest to understand?", "What one thing would you change?") {
  block(height: 30mm, width: 100%, stroke: (bottom: rule), strong(question))
}
