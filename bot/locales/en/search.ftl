## Search

opt-dossier-search = Some words, a question, or a title to open
button-search = Search…
form-search = Search the dossier
field-search = What are you looking for?
hint-search = Some words, a question or a title. Spoken lines and summaries count too
search-title = In the dossier
search-summary = Summary of séance { $seance }
search-seance = séance { $seance }
search-nothing = Nothing like that in your dossier.
search-advice = Try another word, or the start of a title.
search-in-help = The help covers it:
