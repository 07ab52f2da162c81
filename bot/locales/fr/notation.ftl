## What is typed for a roll, a height or a hazard

refusal-roll-notation = Ce n’est pas la notation d’ORDO. Écrivez `Percevoir`, `Percevoir/2` avec une difficulté, ou `4D 2R` pour quatre dés à six faces et deux relances. Rien ne s’ajoute aux dés, et une note suit un `#`.
refusal-option-not-here = Cette commande ne lit pas `{ $option }` à cet endroit : retirez-le du texte.
refusal-option-twice = Deux valeurs différentes sont indiquées pour `{ $option }` : n’en gardez qu’une.
refusal-not-a-height = Donnez la hauteur en mètres, avec deux décimales au plus : `6` ou `4,5`.
hint-fire = Choisissez torche, feu-de-camp, molotov ou incendie.
hint-vehicle = Choisissez vélo, moto, voiture, bus ou camion.

## A mention in someone’s text, where Discord cannot draw it

mentioned-member = @membre
mentioned-role = @rôle
mentioned-channel = #salon
refusal-rerolls-on-aptitude = Une Aptitude ne donne pas de relances. Nommez une Spécialité, ou n’écrivez que les dés : `4D 2R`.
refusal-other-damage = Le tableau indique { $weapon }. Écrivez son nom seul, ou seulement les dégâts voulus : `3D 1R`.
refusal-other-npc-dice = Le niveau d’un PNJ fixe ses dés : { $level }. Écrivez le niveau seul ; pour d’autres dés, utilisez `/roll`.
refusal-other-atout-level = { $name } lance { $dice }D { $level }R. Écrivez le nom de l’Atout seul, ou utilisez `/roll` pour d’autres dés.
