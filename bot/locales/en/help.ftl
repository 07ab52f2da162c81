## First contact

welcome =
    ### ORDO
    Two commands are enough:
    - `/magister` creates your character, then opens its sheet.
    - `/orator` opens the screen of whoever runs the game.

    The rest is played with buttons, starting with this one. `/help` has all the rules.
welcome-aside = -# To play in English: `/loge settings language:en`, then `/help`.

## Topics

topic-start = Getting started
topic-rolls = Rolls
topic-obscur = Obscur
topic-sang = Sang, healing and agony
topic-confrontation = Confrontations
topic-fights = Fights
topic-cast = NPCs
topic-damage = Weapons and damage
topic-hazards = Fall, fire, collision, asphyxia
topic-atouts = Atouts
topic-creation = Creating a Magister
topic-evolution = Évolution
topic-secrets = Secrets
topic-story = Notes, recaps and the chronicle
topic-journal = The journal and undo
topic-orator = Running a game
topic-loges = Several tables
topic-privacy = Your data

## Pages. What the book says comes first, then the bot's rulings.

help-start =
    To play: `/magister`. To run the game: `/orator`. **My sheet** does the same.
    1. The first time, **Random** then **Finish** give you a Magister.
    2. On its sheet, press an Aptitude: the dice roll. Each 4, 5 or 6 is a success, and the Orator says how many you need.
    3. Short of that? Under the roll, a Spécialité rerolls, and **+1 Obscur** buys one.

    - To type a roll: `/roll percevoir difficulty:2`
    - With no sheet: `/roll 4D 2R`
    - For a duel: `/confront`

    -# ORDO is a game by Anthony “Yno” Combrexelle. This bot is unofficial.
help-rolls =
    An Aptitude on the sheet, or `/roll`, throws one die for each level. A solid die is a success, a hollow one a failure. A round die was won by a 6, a struck one was rerolled, and a diamond is a bought success. In digits, successes are in bold, → marks the die won, and ↻ a reroll.
    A difficulty and a note fit on the line: `/roll percevoir/2 #the cellar`. English words work too, such as `perception` or `stealth`.
    { "**" }The book’s rules**
    - 4, 5 and 6 succeed; a 6 gives one more die.
    - The Orator asks for 1 to 4 successes. An easy action (0) or an impossible one (5) takes no roll.
    - More than needed is a réussite totale, none at all an échec total. These margins do not apply at difficulty 1.
    - A Spécialité rerolls as many failures as its level.

    { "**" }The bot’s rulings**
    - Every 6 gives a die, even after a reroll. Failures are rerolled one by one, the same die if need be.
    - One Spécialité per roll, picked before or after.
    - Margins are judged on the difficulty after wounds. Above 4 the action fails with no dice (a setting).
    - With no difficulty, the card counts successes and gives no verdict. At 0D only Obscur gives any.

    `/odds` works out your chances, and `/stats` watches the dice.
help-obscur =
    { "**" }The book’s rules**
    - The gauge starts at 6. At 0 you fall unconscious. A night’s sleep gives 1 point back.
    - 1 point buys a success (**+1 Obscur**, or the `obscur` option). If the points cover the difficulty, no die is thrown.
    - 1 point restores 1 Sang: `/obscur regain`.
    - A plausible routine is free; for others and for the Imago, the Orator names the price: `/obscur spend`.
    - 1 Sang, never the last, gives 2 Obscur: `/obscur sacrifice`. Regain does not restore it.
    - A ritual is paid in Sang: `/sang ritual`.

    { "**" }The bot’s rulings**
    - A bought success counts as a 4, before or after the throw (a setting). Never for damage, an Atout or agony.
    - The last point asks for confirmation; the action resolves first.
    - While unconscious: no roll, Obscur, sacrifice or Atout.
    - A sacrifice stops at the gauge’s maximum. Neither it nor a ritual is a wound, and a ritual never takes the last point.
help-sang =
    { "**" }The book’s rules**
    - Sang starts at 6. At 2, Aptitude rolls need 1 more success; at 1, they need 2 more.
    - `/sang aid`: a Savoir-faire roll, at a difficulty equal to the Sang lost (1 to 4), restores 1 point. Once per wound. With `atout`, it is that Atout’s roll for the séance.
    - `/rest` restores 1 point after 24 h at 5, 36 h at 4, 48 h at 3, 72 h at 2, and 7 days at 1.
    - At 0, one die gives the number of Endurer/4 rolls to survive. With no success, or at the next wound, it is death.

    { "**" }The bot’s rulings**
    - First aid covers the wounds since the last attempt or rest. At 0 it can be tried again after each rest, and a success ends the agony.
    - A night is 8 h. Hours of rest add up, until Sang changes in any other way. Sacrificed Sang returns first. At 0 nothing heals by itself.
    - A Spécialité helps during the agony. Any wound at 0 kills, even once the agony is over.
    - Only time in the fiction counts: the clock neither heals nor kills.
help-confrontation =
    `/confront` names a person, or the Orator for NPCs. Allies press **Join**, then the opponent presses **Fight back**. Each sees their dice in private, improves them, may change their blow and presses **Accept**. The damage follows, and waits for **Apply** only if it would leave no Sang.
    Against NPCs the dice are open, and the damage follows at once. A contest that hurts nobody keeps the score of exchanges won.
    { "**" }The book’s rules**
    - The best margin wins. With no riposte it is an ordinary roll.
    - **Break the tie** compares the Spécialité, then the Aptitude, then who announced first.
    - Against two, three or more foes, the difficulty rises to 2, 3 or 4. The surroundings (`difficulty`) and protection (`cover`) can raise it too.
    - An NPC rolls 2D, 3D or 4D; one who is far too powerful succeeds outright.

    { "**" }The bot’s rulings**
    - If all fail, nobody is hit. There is one winner and one hit: allies who tie are set apart unasked.
    - Aptitudes may differ; only Se battre and Viser deal damage.
    - Being outnumbered and cover do not stack: the higher counts, then wounds are added. **Difficulty…** replaces both.
    - Pledged Obscur is paid at the reveal, up to what is left. None is taken against an NPC who is far too powerful.
help-damage =
    A confrontation deals its own damage. `/damage` serves at other times, and changes no sheet before **Apply**.
    { "**" }The book’s rules**
    - A weapon rolls 1D to 5D, with 0R to 3R. Each success takes 1 Sang.
    - For an unlisted weapon, estimate its damage: `3D 1R`.
    - In contact and at full force, Forcer at 4D, 5D or 6D adds 1R, 2R or 3R, up to 3R in all.
    - Protection makes the target harder to hit, and never lowers damage.

    { "**" }The bot’s rulings**
    - Damage sixes give no extra die (a setting).
    - Firearms, explosives, the Taser and the Lance-pierres are not contact weapons.
    - An NPC’s level stands for its Forcer.
    - `/damage` throws again for each target, Magister or NPC.
help-hazards =
    { "**" }The book’s rules**
    - `/hazard fall`: 1D and 1R for each 3 m, cancelled by an Agir roll of as many successes.
    - `/hazard collision`: 1D (bicycle) to 4D (bus, lorry), dodged by Agir at that difficulty. Aboard, 20, 50, 90 or 130 km/h give 1R to 4R.
    - `/hazard fire`: 1D (torch) to 4D (blaze), then 1R more every 10 s.
    - `/hazard asphyxia`: after 30 s, Endurer/1 or 1D. Difficulty and dice rise by 1 every 10 s, and each earlier failure adds 1R.

    { "**" }The bot’s rulings**
    - Only whole steps count, and from 15 m no roll breaks the fall.
    - Aboard there is no dodge; the highest speed step reached counts.
    - Asphyxia worsens even after a successful roll.
    - The unconscious get no roll.
help-atouts =
    { "**" }The book’s rules**
    - An Atout is someone who can help you, with a Spécialité of 1R to 3R.
    - `/atout use` rolls 4D with its rerolls, once per séance for each Atout.
    - When the Orator removes or lowers one (`/atout lose`), the lost points pay for another (`/atout add`), active from the next scenario: at `/scenario end`, or at the `/session start` that follows it.

    { "**" }The bot’s rulings**
    - The roll is what uses the Atout up. Renaming it or importing the sheet again does not bring it back.
    - Neither the Magister’s Obscur nor their wounds bear on this roll.
    - Évolution buys no Atout.
help-creation =
    `/character create` opens a draft that keeps count. **Paste a sheet** fills it from text or a spreadsheet, and so does `/character import` with a `.txt` or `.csv`. `/character edit` changes the texts later; only an Orator changes numbers.
    { "**" }The book’s rules**
    - 35 Aptitude points: at least 1D in each, and a single one at 5D.
    - 30 Spécialité points: 1R costs 5, 2R 15 and 3R 30 in all. A Spécialité never exceeds its Aptitude, and may be invented. What is left goes to Évolution.
    - 5 Atout points, at 1 point per R.
    - The Imago and the Ancora are settled with the Orator.

    { "**" }The bot’s rulings**
    - The three budgets are settings. Above 35 points, 5D and 6D are free of limits.
    - Other unspent points are lost, after a confirmation.
    - Family, Imago and Ancora are free text.
    - Nobody waits for the Orator’s agreement: the sheet counts at once, and can be refused.
help-evolution =
    { "**" }The book’s rules**
    - At the end of a scenario (`/scenario end`), the Orator usually awards 1 to 4 points.
    - **Dilemme**: give them up for 1 more point of Obscur, with no ceiling.
    - `/evolve`: 15 points for a D of Aptitude; 5, then 10, then 15 for each R of a Spécialité. Unspent points are kept.
    - The Imago can grow with the Orator’s agreement: `/character edit`.

    { "**" }The bot’s rulings**
    - The Dilemme is chosen once per scenario. It raises the maximum and the gauge, and leaves savings alone.
    - **Close** gives the points to those who have not chosen. A borrower may take the points, but not the Dilemme.
    - A purchase counts at once, and the Orator can refuse it.
help-secrets =
    - Objectif, Imago, Ancora and the sheet’s notes are shown only to you and the Orators, even when it is lent.
    - A `/note` is public, unless it has `to` or `secret`. A borrower reads only those given during the loan.
    - `/roll secret:True` leaves a bare mention in the channel. **View** reopens the roll, and **Reveal** shows it to all.
    - An Orator’s secret roll leaves no message.
    - An action in a private channel is told only to those who see that channel, and to the Orators. For a private thread, open the journal from inside it.
    - Sheets and gauges are the same in every channel. Anyone can read a change to a gauge in the journal, even one from a secret roll.
help-story =
    - `/note` adds to the story, in up to 1,000 characters. Its author can **Edit…** or **Withdraw** it, even later.
    - With `to`, only those Magisters’ players and the Orators read it, behind **View**.
    - With `secret`, it waits for **Reveal** or **Reveal to…**: that is how a clue is prepared. `/journal show only:secrets` finds all that is left to reveal.
    - `/say` speaks as your Magister, or as an Orator’s NPC. Lines are in the book, and not in recaps.
    - **Garder dans l’histoire**, in a message’s Apps menu, makes it its author’s note.
    - Paragraphs, bold, italics, lists, spoilers, links and dates are kept.
    - `/journal show only:story` gives the story with no dice: notes, fights, agonies, deaths, Atouts lost, arrivals, ends of scenarios.
    - `/session end` tells it, with the Orator’s `summary`, which can be edited as a note can, and `/session start` recalls it. They hold only what the whole table may know, and follow `/undo`.
    - `/journal export format:pdf` makes it a book to print, with a chapter for each séance. `/loge settings timezone` dates it.
    - `/loge settings bond` says why these Magisters act together.
help-journal =
    - Each action gets a number, shown under its card. `/journal show` pages through them, and `/journal export` makes a chronicle of them.
    - `/undo` takes back your latest action; for an Orator, the Loge’s latest, others’ notes aside. The `entry` option names another.
    - You undo your own `/obscur`, `/sang` and text edits. Once a die has rolled, it takes an Orator.
    - An undo or a refusal is undone by its own number. The bot asks before it removes a Magister who has played, or lets a player reach into a past séance.
    - Undo puts back only what the action changed. If a later action touched the same thing, the bot names it.
    - In doubt after an outage? What is in the journal counted, once.
help-orator =
    `/orator` opens your screen, which nobody else sees. The whole evening runs from there. Whoever manages the server can become Orator on it, or name one with `/loge orator`.
    - **Open the séance** gives Atouts back, and **Close the séance…** tells its story.
    - **Import…** loads a scenario. **Left to reveal…** and **Dossier** lead to its clues.
    - **Ask for a roll…** is for those who are present. On the card, **Orator…** changes the difficulty, adds someone, closes or reveals.
    - **Who’s here…** says who is in this channel’s scene, until the séance ends.
    - **NPC…** rolls for an NPC, alone or against a Magister. **Fight…** opens a fight between groups.
    - **Rest…** lets time pass, and **End the scenario…** hands out Évolution.
    - You can act for anyone: press their buttons, or open their sheet with **Sheets…**
    - **Undo** takes back the action that it names. `/character edit` corrects a sheet, and `/loge settings` sets the language and the rulings.

    Typed: `/ask`, `/npc fort`, `/fight start`, `/cast add`, `/note`, `/rest`, `/undo`. With `reserve`, `/character create` prepares a sheet in secret, which `/character offer` offers. `/character lend` covers an absence.
help-loges =
    A Loge is one table: its Magisters, Orators, settings and journal. Every server has one from the start.
    - `/loge create` opens another in the current channel. It takes the Manage Server or Manage Channels permission.
    - `/loge bind` adds a channel or a category to it, given Manage Channels there. Threads and forum posts follow their channel.
    - `/loge export` and `/loge import` move it whole.
    - If an Orator leaves the server, whoever manages it names another with `/loge orator`. If its channel is gone, they `/loge bind` another first.
help-privacy =
    The bot keeps your sheets, your actions in play, your Discord id and your display name. It reads none of your messages, except one that you or an Orator keep with **Garder dans l’histoire**: that is then your note, which you can withdraw.
    - Uploaded pictures are kept without their metadata: 30 MB and 65 megapixels at most, 500 for a server.
    - `/privacy export` hands you that data.
    - `/privacy erase` erases it for good, after a confirmation. The others’ history stays readable.
help-fights =
    The Orator opens a fight with `/fight start`. One card shows who faces whom, and the newest message carries everyone’s buttons.
    - **Strike** plays the whole exchange, damage included. It waits for **Accept** only if a Spécialité or Obscur could still save you.
    - **Other choices**: change weapon or target, help a friend, give first aid, cast, flee, join.
    - **Orator…**: reinforcements, pairings, cover, an NPC’s flight or name, roll or end the whole tour. The Orator can also press **Strike** for someone absent.
    - `/fight show` posts the card again, and `/fight end` closes the fight.

    { "**" }The book’s rules**
    - Fights are one against one, or one against several. There is no initiative.

    { "**" }The bot’s rulings**
    - Everyone rolls once a tour. Pairings last, and whoever has no foe left is given one in the next tour.
    - A lone Magister hits the target they picked, else the most wounded. A lone NPC hits the lowest margin.
    - Fleeing is an opposed roll, Agir by default: a tie is enough, but a foe who wins hits.
    - Whoever is surprised, gives first aid or casts does not riposte.
    - The unconscious are struck only on the Orator’s order. A tour is one attempt of an agony.
help-cast =
    The cast keeps the Orator’s NPCs. `/cast add` adds one, `/cast edit` changes it or clears its wounds, and `/cast remove` takes it out.
    - Its name is then enough: `/npc viktor`, or `/fight start foes:6 Thug weak bat, Viktor`.
    - Write the foes as they come: `two weak guards with batons`. In doubt, the bot shows its reading, to correct before **Confirm**.
    - One name is one NPC, remembered with its wounds and its weapon. A numbered group lasts one scene.
    - `/sang wound`, `/sang heal`, `/hazard fire` and `/odds` take its name too.
    - In `/cast list`, players see only the NPCs who have appeared, and never their notes.

    { "**" }The bot’s rulings**
    - An NPC is out at 2 wounds if weak, 4 if average and 6 if strong, or at the Sang that the Orator gave it. One who is far too powerful never falls by itself.
    - Its wounds do not hinder its rolls, and last until the scenario ends.
