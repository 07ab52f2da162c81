## The dossier

itemkind-person = Personne
itemkind-clue = Indice
itemkind-place = Lieu
itemkind-fight = Combat
itemkind-note = Note
