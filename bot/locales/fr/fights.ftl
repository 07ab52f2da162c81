## What a fight refuses

refusal-engagement-one-sided = Un engagement oppose les deux camps : choisissez au moins un combattant de chaque côté.
refusal-already-engaged = Vous avez déjà un adversaire. Pour soulager un ami, choisissez **Aider un ami**.
refusal-must-flee = On ne se met pas en retrait face à un adversaire : il faut **Fuir**.
refusal-tour-played = Ce combattant a déjà agi pendant ce tour. Il rejouera au prochain.
refusal-fight-too-many-magisters = Un combat réunit au plus { $most } Magisters. Nommez-les avec `who`, et ouvrez un autre combat dans un fil pour les autres.
refusal-fight-too-many-npcs = Un combat réunit au plus { $most } PNJ, en comptant ceux qui sont tombés. Ouvrez un autre combat dans un fil pour les autres.
refusal-npc-sang = Le Sang d’un PNJ va de 1 à { $most }.
