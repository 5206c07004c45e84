// Sets the tree that pdf.py hands over. Its text arrives as JSON strings, so none is ever markup.
#let source = json(bytes(sys.inputs.document))
#let (accent, muted, rule) = ("accent", "muted", "line").map(name => rgb(source.colours.at(name)))

#set document(title: source.title)
#set page(
  paper: "a4",
  margin: (x: 22mm, y: 20mm),
  footer: context if counter(page).final().first() > 1 {
    align(center, text(8pt, muted, counter(page).display("1 / 1", both: true)))
  },
)
// Ligatures, hyphens and added spaces would all change the text that is copied from the page.
#set text(
  10pt,
  rgb(source.colours.text),
  font: source.fonts,
  lang: source.language,
  ligatures: false,
  hyphenate: false,
  cjk-latin-spacing: none,
)
#set par(leading: 0.75em)
#set list(marker: text(muted, "•"), spacing: 0.85em)
#show heading.where(level: 1): it => block(below: 1em, text(19pt, it.body))
#show heading.where(level: 2): it => block(
  width: 100%,
  above: 1.7em,
  below: 0.9em,
  inset: (bottom: 6pt),
  stroke: (bottom: 0.6pt + rule),
  sticky: true,
  text(13pt, accent, it.body),
)
#show heading.where(level: 3): set block(above: 1.7em, below: 0.9em)
#show heading.where(level: 3): set text(11pt)
// A word that is longer than a line, such as an address, may break anywhere.
#show regex("[!-~]{50,}"): it => it.text.clusters().map(box).join()
#show link: set text(accent)
#show table.cell.where(y: 0): set text(8.5pt, muted)

#let set-node(node) = {
  let kind = node.type
  let parts = node.children.map(set-node)
  let body = parts.sum(default: [])
  if kind == "heading" { heading(level: node.level, body) }
  else if kind == "paragraph" { body + parbreak() }
  else if kind == "bullet_list" { list(..parts) }
  else if kind == "ordered_list" { enum(start: node.start, ..parts) }
  else if kind == "blockquote" { block(width: 100%, inset: 11pt, radius: 4pt, fill: rule.lighten(70%), body) }
  else if kind == "strong" { strong(body) }
  else if kind == "em" { emph(body) }
  else if kind == "s" { strike(body) }
  else if kind == "link" and node.href != "" { link(node.href, body) }
  else if kind == "chart" { block(image(bytes(node.svg), format: "svg", width: 100%, alt: node.text)) }
  else if kind == "hr" { line(length: 100%, stroke: 0.6pt + rule) }
  else if kind in ("softbreak", "hardbreak") { if kind == "softbreak" { " " } else { linebreak() } }
  else if kind in ("fence", "code_block") { raw(node.text, block: true) }
  else if kind == "table" {
    let width = node.aligns.len()
    block(breakable: parts.len() > 12 * width, table(
      columns: node.aligns.enumerate().map(((place, side)) => if place == 0 { 1fr } else { auto }),
      align: node.aligns.map(side => (left: left, center: center, right: right).at(side)),
      inset: (x, y) => (left: if x == 0 { 0pt } else { 22pt }, right: 0pt, y: 6pt),
      stroke: (_, y) => (bottom: 0.5pt + rule.lighten(if y == 0 { 0% } else { 45% })),
      table.header(..parts.slice(0, width)),
      ..parts.slice(width),
    ))
  }
  else if parts == () { [#node.text] }
  else { body }
}

#set-node(source.tree)
