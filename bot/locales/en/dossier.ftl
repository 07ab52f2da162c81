## The dossier

itemkind-person = Person
itemkind-clue = Clue
itemkind-place = Place
itemkind-fight = Fight
itemkind-note = Note
