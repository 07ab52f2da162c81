## What a fight refuses

refusal-engagement-one-sided = An engagement sets one side against the other: pick at least one fighter from each.
refusal-already-engaged = You already have a foe. To relieve a friend, pick **Help a friend**.
refusal-must-flee = Nobody stands back with a foe in front of them: pick **Flee**.
refusal-tour-played = That fighter has already acted in this tour, and plays again in the next.
refusal-fight-too-many-magisters = A fight holds { $most } Magisters at most. Name them with `who`, and open another fight in a thread for the rest.
refusal-fight-too-many-npcs = A fight holds { $most } NPCs at most, counting those who fell. Open another fight in a thread for the rest.
refusal-npc-sang = An NPC’s Sang runs from 1 to { $most }.
