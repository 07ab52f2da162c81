## A list of foes to correct

foe-list = Est-ce bien cela ?
foe-list-answer = cette liste
card-foe-list = Liste d’adversaires
foe-row-no-count = × **combien ?**
foe-row-no-level = **quel niveau ?**
foe-row-removed = retiré
foe-row-unread = Laissé de côté : « { $typed } »
foe-row-repeated = Nom déjà cité : si c’est le même PNJ, retirez une des lignes. Sinon, ce seront des homonymes numérotés.
foe-count = Nombre
foe-remove = Retirer ce groupe
foe-other-row = Corriger un autre groupe
button-foe-name = Ajouter au nom
refusal-foe-level-missing = Il manque le niveau pour **{ $name }** : choisissez-le dans la liste, puis confirmez.
refusal-foe-count-missing = Il manque le nombre pour **{ $name }** : choisissez-le dans la liste, puis confirmez.
refusal-foe-list-long = Cette liste est trop longue. Gardez, pour chaque groupe : nombre, nom, niveau et arme.
refusal-foe-list-empty = Tous les groupes sont retirés : rendez un nombre à l’un d’eux, ou annulez.
