// One face of a die, on a square of 22 points, which is the size in pixels of an emoji in a line of text.
// Shape tells the kinds apart, and colour only repeats it: a success has dark pips on a light face and a failure
// light pips on a dark one, a bonus die is round, a rerolled die is small and struck through, and a bought success is a
// diamond.
#let (kind, number) = json(bytes(sys.inputs.face))
#set page(width: 22pt, height: 22pt, margin: 0pt, fill: none)

// A light face has a dark rim and a dark face a light one, so each stands out from both white and Discord's dark grey.
#let gold = rgb("#f2b632")
#let ink = rgb("#2a1c05")
#let grey = rgb("#aeb2ba")
#let slate = rgb("#3b3e45")
#let chalk = rgb("#e9ebee")
#let violet = rgb("#9268e8")

#let centred(body, dx: 0pt, dy: 0pt) = place(center + horizon, dx: dx, dy: dy, body)

#let pips(colour, step, radius) = {
  let spots = if calc.odd(number) { ((0, 0),) } else { () }
  if number >= 2 { spots += ((-1, 1), (1, -1)) }
  if number >= 4 { spots += ((-1, -1), (1, 1)) }
  if number == 6 { spots += ((-1, 0), (1, 0)) }
  let tall = if number == 6 { 1.12 } else { 1 }
  for (x, y) in spots {
    centred(circle(radius: radius, fill: colour), dx: x * step, dy: y * step * tall)
  }
}

#if kind == "success" {
  centred(square(size: 20.6pt, radius: 4pt, fill: gold, stroke: 1.2pt + ink))
  pips(ink, 4.9pt, 2.1pt)
} else if kind == "failure" {
  centred(square(size: 19pt, radius: 4pt, fill: slate, stroke: 1.6pt + grey))
  pips(chalk, 4.5pt, 2.1pt)
} else if kind == "bonus-success" {
  centred(circle(radius: 10.3pt, fill: gold, stroke: 1.2pt + ink))
  pips(ink, 4.1pt, 1.9pt)
} else if kind == "bonus-failure" {
  centred(circle(radius: 9.8pt, fill: slate, stroke: 1.6pt + grey))
  pips(chalk, 3.9pt, 1.9pt)
} else if kind == "rerolled" {
  centred(square(size: 14.5pt, radius: 3pt, fill: slate, stroke: 1.2pt + grey))
  pips(chalk, 3.6pt, if number == 1 { 2.4pt } else { 1.8pt })
  for (paint, thickness) in ((slate, 2.6pt), (chalk, 1.2pt)) {
    place(line(start: (1.5pt, 1.5pt), end: (20.5pt, 20.5pt), stroke: (paint: paint, thickness: thickness, cap: "round")))
  }
} else {
  place(polygon((11pt, 0pt), (22pt, 11pt), (11pt, 22pt), (0pt, 11pt), fill: violet))
  centred(rect(width: 10pt, height: 2.6pt, fill: white))
  centred(rect(width: 2.6pt, height: 10pt, fill: white))
}
