## The Orator's screen

cmd-orator = Orator: open your screen, which runs the whole evening
screen-waiting = { $count ->
        [0] Nothing awaits an answer.
       *[other] ⏳ { $count } cards await an answer.
    }
screen-undoable-several = ({ $count } Magisters in all)
screen-undoable = no. { $number }: { $action }
screen-moved-on = Play has moved on, so nothing was done. Here is the screen as it is now.
screen-of-others = This screen is the Orator’s: { $members }.
screen-of-nobody = This screen is the Orator’s, and this Loge has none yet.
screen-may-become = You manage this server, so you can become one too. The table will be told.
screen-how-to-become = To become one, ask { $named ->
        [0] someone who manages the server
       *[other] an Orator, or someone who manages the server,
    } to name you with `/loge orator`.
menu-screen-waiting = Waiting cards…
button-screen-ask = Ask for a roll…
button-screen-npc = NPC…
button-screen-say = Speak as…
button-screen-fight = Fight…
button-screen-damage = Damage…
button-screen-rest = Rest…
button-screen-sheets = Sheets…
button-screen-import = Import…
button-screen-seance = Open the séance
button-screen-seance-end = Close the séance…
button-screen-scenario-end = End the scenario…
button-screen-undo = Undo no. { $number }
button-screen-become = Become Orator
form-screen-ask = Ask for a roll
form-screen-npc = Roll for an NPC
form-screen-say = Speak as an NPC
form-screen-damage = Deal damage
form-screen-rest = Rest
form-screen-seance-end = Close the séance
form-screen-scenario-end = End the scenario
form-screen-import = Import a scenario
field-screen-note = Note
field-screen-secret = Secret roll
field-screen-summary = Summary
field-npc-or-level = NPC or level
field-against = Against
field-speaker = Who speaks
field-spoken = Their words
field-targets = Targets
npc-suffix = (NPC)
field-wounds = Or wounds, with no roll
field-nights = Nights
field-days = Days
field-hours = Hours
field-scenario-file = File
hint-scenario-file = Markdown, text, or a zip with its pictures. Players see none of it.
hint-screen-asked = Leave empty for all who are present.
hint-screen-more-specialities = Is a Spécialité missing? Pick its Aptitude, or use /ask.
hint-screen-against = Leave empty for a plain roll.
hint-screen-resting = Leave empty for the whole Loge.
hint-screen-nights = With no duration at all, one night passes.
hint-screen-summary = Optional. Those who can see this channel will read it.
hint-screen-points = For each Magister.
hint-screen-name = The name, or its start.
hint-screen-names = Their names, with commas between.
refusal-screen-no-cast = There is no NPC yet. Make one with **Dossier** then **Write…**, or load a scenario with **Import…**.
refusal-screen-no-known-cast = You know of no NPC yet. Since you play a Magister, hidden NPCs, if there are any, wait until you are an Orator: press **Become Orator**.
refusal-screen-one-harm = Give either a weapon, or a number of wounds above 0.
refusal-screen-pick-gone = Someone you picked has gone or been renamed since the form opened, so nothing was done. Open it anew.
refusal-screen-another-seance = Another séance has begun since this form opened, and it stays open.
refusal-panel-of-another-loge = This channel has passed to **{ $loge }**, and this message is from another Loge, so nothing was done. Open `/magister` or `/orator` again.
refusal-form-sent-twice = This form has already been sent, and counts only once. To do it again, open it anew.
