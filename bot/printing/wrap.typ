// A user's text, never read as markup. A stretch too wide for its line may break between any two characters.
#let wrap(string) = layout(room => {
  let plain = string.replace(regex("\r\n?"), "\n").replace(regex("[\p{Cc}&&[^\n]]"), " ")
  let may-break = box() // unlike a zero-width space, it adds nothing to text copied from the PDF
  // A stretch ends where a line is sure to be breakable, which a space next to punctuation is not.
  for (text: stretch, ..) in plain.matches(regex("(?s).+?(?:\w[,.]? \b|\n|$)")) {
    if measure(stretch).width <= room.width { [#stretch] } else {
      for (text: word, ..) in stretch.matches(regex("[^ \n]+ *|[ \n]+")) {
        let pieces = if measure(word).width <= room.width / 2 { (word,) } else { word.clusters() }
        for piece in pieces { [#piece] + may-break }
      }
    }
  }
})
