## Search

opt-dossier-search = Des mots, une question, ou un titre à ouvrir
button-search = Chercher…
form-search = Chercher dans le dossier
field-search = Que cherchez-vous ?
hint-search = Des mots, une question ou un titre. Les répliques et les résumés comptent aussi
search-title = Dans le dossier
search-summary = Résumé de la séance { $seance }
search-seance = séance { $seance }
search-nothing = Rien de tel dans votre dossier.
search-advice = Essayez un autre mot, ou le début d’un titre.
search-in-help = L’aide en parle :
