## Each names the cause, then the way out. Nothing has changed.
## Rights

refusal-orator-only = Only an Orator of this Loge can do that: ask one. Orators are named with `/loge orator`.
refusal-orator-or-manager = That takes an Orator of this Loge or the Manage Server permission. Ask someone who is or has it.
refusal-managers-only = That takes the Manage Server or Manage Channels permission. Ask someone who has it.
refusal-owner-only = Only **{ $who }**’s owner and the Orators can do that. Ask them.
refusal-not-your-character = You do not play **{ $who }**. Leave it to their player, or to an Orator.
refusal-not-your-card = This card is someone else’s. Run the command yourself.
refusal-secret-roll = This roll is secret: ask its roller or an Orator to reveal it.
refusal-secret-fields = **{ $who }**’s secrets are for its owner and the Orators alone. For your own: `/character show`.
refusal-member-is-a-bot = That is a bot: name a person. To confront an NPC, name the Orator.

## Names and notation

refusal-name-unknown = There is no “{ $typed }”. { $hint }
refusal-name-misspelt = There is no “{ $typed }”. Did you mean: { $suggestions }?
refusal-name-ambiguous = “{ $typed }” is ambiguous. Say which: { $suggestions }.
hint-aptitude = Pick an Aptitude or a Spécialité from the suggestions.
hint-aptitude-key = The Aptitudes are Agir, Connaître, Endurer, Forcer, Percevoir, S’imposer, Savoir-faire, Se battre, Se contrôler and Viser.
hint-speciality = `/character show` gives the sheet’s Spécialités.
hint-weapon = Name a listed weapon (knife, pistol…), or give its damage: `3D 1R`.
hint-character = `/character list` gives this Loge’s Magisters.
hint-atout = `/atout list` gives the sheet’s Atouts.
hint-level = Pick faible, moyen, fort or trop-puissant.
hint-loge = Pick a Loge from the suggestions.
refusal-typed-too-long = That text is over { $most } characters: shorten it.
refusal-note-too-long = A note holds { $most } characters at most: shorten it.
refusal-not-a-number = { $field }: write a whole number, in digits.
refusal-amount-not-positive = Give a number of 1 or more.

## Rolls

refusal-needs-a-server = Sheets live on a server. Here, roll a raw pool: `/roll 4D 2R`.
refusal-no-character = You have no Magister in this Loge. Make one with `/magister`, or roll a raw pool: `/roll 4D`.
refusal-orator-has-no-character = You have no Magister here. Name one with the `character` option, play an NPC with `/npc`, or use `/character create`.
refusal-orator-has-no-character-on-button = This button acts for your own Magister, and you have none here. `/character show` opens anyone’s sheet, with its buttons, and `/npc` rolls for an NPC.
refusal-member-has-no-character = That person has no Magister in this Loge. They can make one with `/magister`.
refusal-character-gone = That Magister is no longer in the Loge. `/character list` gives those who are.
refusal-difficulty-range = A difficulty runs from 1 to 4. Use 0 for an easy action, 5 for an impossible one.
refusal-two-difficulties = Two different difficulties are given: keep one.
refusal-pool-too-large = A raw pool holds { $dice }D and { $rerolls }R at most: make it smaller.
refusal-pool-takes-no-sheet = A raw pool uses no sheet. Drop `speciality`, `obscur` and `character`, or name an Aptitude.
refusal-one-speciality = Only one Spécialité applies to a roll: keep one.
refusal-speciality-mismatch = **{ $name }** does not belong to { $aptitude }. Roll that Spécialité by its name, or pick another.
refusal-obscur-before-only = In this Loge, Obscur is spent before the throw: use the `obscur` option next time.
refusal-obscur-before-only-on-button = In this Loge, Obscur is spent before the throw, and these dice have rolled. Keep your points for the next roll.
refusal-roll-settled = This roll has already had its effect. Take it back with `/undo`, giving its number from `/journal show`, then roll again.
refusal-no-dice-here = You have no dice on this card. Roll yours if it offers that, or wait for the result.
refusal-odds-against = Oppose this roll to an NPC level (`fort`) or a raw pool (`4D 2R`).

## Obscur and Sang

refusal-dead = This Magister is dead. Their player can make another with `/magister`, or take one up with `/character switch`; if it was a mistake, an Orator has `/undo`.
refusal-in-agony = The agony comes first: its player uses its card, which `/roll endurer` reopens. Someone else can try `/sang aid`, once.
refusal-unconscious-sang = At Sang 0 a Magister stays unconscious. Someone else must give first aid with `/sang aid`; if it has been tried, the Orator’s `/rest` allows another attempt.
refusal-unconscious-obscur = At Obscur 0 a Magister stays unconscious. They need a night (the Orator’s `/rest`) or `/obscur gain`.
refusal-not-enough-obscur = That takes { $amount } Obscur, with { $held } left. Spend less, or use `/obscur sacrifice`.
refusal-obscur-full = Obscur is already at its maximum of { $most }. Spend some first.
refusal-regain-too-much = { $most ->
        [0] Regain has no Sang to restore: keep your Obscur.
       *[other] Regain can restore { $most } Sang at most: ask for less.
    }{ $sacrificed ->
        [0] { "" }
       *[other] { " " }Sacrificed Sang returns only with `/rest`.
    }
refusal-last-sang = The last point of Sang cannot be given: keep at least one, or recover some first.
refusal-sang-full = Sang is already at 6. To treat another Magister: `/sang aid`.
refusal-heal-needs-orator = Only an Orator restores sacrificed Sang, or heals from 0. Ask one to run this `/sang heal`.
refusal-unhurt = **{ $who }** has no wound to treat.
refusal-nothing-to-treat = First aid is tried once, on a fresh wound. { $state ->
        [agony] The agony is now played on its card, which the patient’s `/roll endurer` reopens.
        [unconscious] There is still rest, which the Orator gives with `/rest`.
       *[conscious] There is still rest (the Orator’s `/rest`) and Regain (`/obscur regain`).
    }
refusal-aid-difficulty = This first aid is at difficulty { $difficulty }, which only an Orator can change. Drop the `difficulty` option.
refusal-no-agony-attempt = The last attempt is waiting for Accept on its card, which `/loge show` can post again.
refusal-rest-too-long = A rest lasts { $most } days at most: take it in several parts.

## Combat and hazards

refusal-confront-self = A Magister cannot confront themselves. Name someone else, or the Orator for an NPC.
refusal-several-against-several = An exchange sets one side against a single foe. For several against several, open one confrontation for each foe.
refusal-npc-count = A side holds 1 to { $most } fighters: open another confrontation for the rest.
refusal-confrontation-not-secret = A confrontation is public, though its dice stay hidden until the reveal. Drop `secret`.
refusal-confrontation-not-secret-on-button = A confrontation is public, though its dice stay hidden until the reveal. Untick the secret roll, or pick no opponent.
refusal-not-in-this-fight = You are not in this exchange. Join the next one, or open your own with `/confront`.
refusal-exchange-begun = The next exchange has already begun. Its card is further down, and `/loge show` can post it again.
refusal-apply-first = The damage dealt to **{ $who }** is waiting for **Apply**. An Orator can apply it, or cancel it.
refusal-weapon-needs-viser = **{ $name }** is used with Viser. To strike with it in contact, give its damage: `2D 1R`.
refusal-delete-under-threat = A confrontation, damage or an agony is waiting for **{ $who }** (`/loge show`). Play it out first, or see an Orator.
refusal-fight-over = One side can no longer fight. For another fight: `/confront` or `/npc`.
refusal-weapon-needed = Pick a weapon from the list, or write its damage: `3D 1R`.
refusal-two-weapons = Give only one weapon: pick it from a list, or write it.
refusal-weapon-needs-against = A weapon is for a confrontation: add `against`, or roll its damage with `/damage`.
refusal-not-a-contact-weapon = Full force is for contact weapons, not for **{ $name }**. Roll without it.
refusal-full-force-needs-se-battre = Full force only follows a Se battre roll. Roll the damage without it.
refusal-fall-harmless = Under { $least } m a fall does no damage: play on.
refusal-fall-too-high = A fall is { $most } m at most: give less.
refusal-hazard-over = This hazard does not last. For another: `/hazard`.

## Atouts and Évolution

refusal-atout-used = The Atout **{ $name }** has already been used this séance. It comes back at the next `/session start`.
refusal-atout-dormant = The Atout **{ $name }** is dormant until the next scenario, which begins with the first séance opened after the last one ended.
refusal-atout-levels = The Atout **{ $name }** has only { $most }R: take fewer.
refusal-not-enough-atout-points = { $held ->
        [0] A new Atout is paid with the points of a lost one, and there are none. See the Orator (`/atout lose`).
       *[other] This Atout costs { $cost } points, and lost Atouts have freed only { $held }: lower its level.
    }
refusal-not-enough-evolution = That takes { $cost } Évolution points, and the sheet has { $held }. Wait for the end of a scenario.
refusal-one-level-at-a-time = **{ $name }** is already on the sheet, and rises one level at a time: use the menu of `/evolve`.
refusal-award-range = Give 0 to { $most } points.
refusal-award-taken = That award has been taken. Take the choice back with `/undo`, giving its number from `/journal show`, then adjust it.
refusal-dilemme-owner-only = The Dilemme changes **{ $who }** for good, so it is for the owner or an Orator. Take the **Points**, or leave the choice to them.
refusal-no-award = None of your Magisters is in this scenario. An Orator can add points with `/character edit`.

## Sheets

refusal-name-empty = A name is empty: fill it in.
refusal-name-too-long = A name holds { $most } characters at most: shorten it.
refusal-text-too-long = The text `{ $field }` is over { $most } characters: shorten it.
refusal-name-taken = A Magister is already called **{ $name }** in this Loge. Pick another name, or rename the other.
refusal-too-many-characters = A person has { $most } Magisters at most in a Loge. Make room with `/character delete`.
refusal-too-many-specialities = A sheet holds { $most } Spécialités at most: remove some.
refusal-too-many-atouts = A sheet holds { $most } Atouts at most: remove some.
refusal-listed-twice = **{ $name }** is listed twice: keep one.
refusal-atouts-same-name = Two Atouts are called **{ $name }**: give each its own name. An Atout has only one Spécialité.
refusal-level-range = **{ $name }**: give a level from 1R to { $most }R.
refusal-aptitude-missing = The Aptitude **{ $aptitude }** is missing: add it.
refusal-aptitude-range = **{ $aptitude }**: give a level from 1D to 6D.
refusal-aptitude-at-zero = Only an Orator can set **{ $aptitude }** to 0D. Import the sheet with 1D, then ask for `/character edit`.
refusal-speciality-above-aptitude = **{ $name }** ({ $level }R) is above its Aptitude, **{ $aptitude }** ({ $dice }D). Lower one or raise the other.
refusal-speciality-needs-aptitude = Say which Aptitude **{ $name }** belongs to, as in `Escalade (Agir) 1R`.
refusal-atout-needs-speciality = Give **{ $name }**’s Spécialité, as in `Papa (Bibliothèque) 2R`.
refusal-obscur-range = Obscur runs from 0 to its maximum ({ $most }), which is at least 1: correct one or the other.
refusal-sang-range = Sang and sacrificed Sang make { $most } at most together: correct one or the other.
refusal-negative-counter = A counter on the sheet is negative: use 0 or more.
refusal-state-mismatch = The `state` does not agree with the gauges: correct it, or leave it out.
refusal-overspent-aptitudes = { $excess } Aptitude { $excess ->
        [one] point
       *[other] points
    } too many: lower an Aptitude.
refusal-overspent-specialities = { $excess } Spécialité { $excess ->
        [one] point
       *[other] points
    } too many: remove or lower a Spécialité.
refusal-overspent-atouts = { $excess } Atout { $excess ->
        [one] point
       *[other] points
    } too many: remove or lower an Atout.
refusal-creation-range = At creation, give **{ $aptitude }** 1D to { $most }D.
refusal-single-five = At creation, only one Aptitude may reach 5D: lower the others.
refusal-switch-not-yours = **{ $who }** is neither yours nor lent to you. Ask for a `/character lend`; an Orator uses the `character` option.
refusal-already-theirs = **{ $who }** already belongs to that person: name another.

## Files

refusal-file-too-large = A sheet file is { $most } KiB at most. Check that it is the right file.
refusal-file-unreachable = Discord did not hand the file over. Attach it again.
refusal-file-encoding = This file is not UTF-8 text. Save it in that encoding, then try again.
refusal-file-empty = This file is empty. Save the sheet, then attach it again.
refusal-file-not-json = This file is not valid JSON near line { $line }, column { $column }. It needs straight quotes, a comma between two items but none after the last, and no comment or text around the braces.
refusal-file-not-a-sheet = This file is not an ORDO sheet. `/character export` gives one to copy.
refusal-file-version = This bot reads only `version` 1 of sheets. Correct it, or ask the host to update the bot.
refusal-file-unknown-key = The key **{ $path }** is unknown. Fix its spelling, or remove it.
refusal-file-missing-key = The key **{ $path }** is missing: add it.
refusal-file-bad-value = The value of **{ $path }** does not fit. { $expected }
expected-number = Use a whole number, from 0 to 9999.
expected-text = Use a text in quotes.
expected-state = Use `conscious`, `unconscious`, `agony` or `dead`.
expected-other = Compare with a file from `/character export`.
refusal-too-many-files = Each person gets { $most } pictures, PDFs and exports a minute. Try again in { $seconds } s.
refusal-chronicle-too-large = Even compressed, the chronicle is over Discord’s file limit. Export it by séance, with the `seance` option.

## The table

refusal-nobody-here = This Loge has no living Magister. Start with `/magister`.
refusal-seance-over = This séance is already over. Open the next with `/session start`.
refusal-no-such-seance = Pick a séance from 0 (before the first) to { $latest }.
refusal-awaited-elsewhere = That card waits in a channel that not everyone here can see. Answer it there, or ask the Orator to post it here.
refusal-agony-awaited-elsewhere = That agony is played in a channel that not everyone here can see. To go on with it here, type `/roll endurer`.
refusal-nothing-awaited = That card no longer waits for anything. `/loge show` gives the current list.
refusal-nothing-to-undo = There is no recent action to undo. For an older one, give its number from `/journal show`.
refusal-no-such-entry = No action has that number. Look it up in `/journal show`.
refusal-undo-needs-orator = You can undo your own notes, lines, `/obscur`, `/sang` and text edits, if no die was thrown. For no. { $number } ({ $action }), ask an Orator: `/undo entry:{ $number }`.
refusal-cannot-undo = Action no. { $number } cannot be undone. Set things right with the usual commands.
refusal-undo-npc-still-shown = That action introduced **{ $who }**, whom a later one still shows: no. { $number } ({ $action }). It must be undone first, with `/undo entry:{ $number }`.
refusal-undo-npc-still-given = That action made the item on **{ $who }**, which action no. { $number } has revealed since. Undo that one first, with `/undo entry:{ $number }`.
refusal-redo-npc-unknown = Action no. { $number } shows an NPC who is no longer known where it took place. First bring back the one that introduced them.
refusal-already-undone = Action no. { $number } is already undone. `/undo entry:{ $by }` brings it back.
refusal-already-redone = What no. { $number } undid has been restored since. `/journal show` shows what stands.
refusal-undo-blocked = A later action changed the same thing: no. { $number } ({ $action }). { $can ->
        [0] Ask an Orator to undo it first,
       *[other] Undo it first,
    } with `/undo entry:{ $number }`.
refusal-undo-changed-since = What no. { $number } did has been changed since, and would be overwritten. An Orator can correct a sheet with `/character edit`.
refusal-loge-name-taken = A Loge is already called **{ $name }** on this server. Pick another name, or use `/loge bind`.
refusal-too-many-loges = A server holds { $most } Loges at most. Make room with `/loge delete`.
refusal-too-many-orators = A Loge has { $most } Orators at most. Remove one with the `remove` option.
refusal-which-loge = Say which Loge, with the `loge` option.
refusal-already-bound = That place already belongs to **{ $loge }**. Pick another channel or another Loge.
refusal-already-orator = { $member } is already an Orator here. To take the role away, add the `remove` option.
refusal-not-an-orator = { $member } is not an Orator here. `/loge show` lists them.
refusal-loge-gone = This button’s Loge does not exist on this server. Run the command again.
refusal-unknown-button = This button is not recognised. Run the command again.

## Faults: each tells whether the action counted

refusal-already-counted = This action has already counted, once. Find it in `/journal show`.
refusal-restarting = The bot is restarting, and this action did not count. Try again in a moment.
refusal-storage-failed = The database is unavailable or full: the action could not be saved. Check `/journal show` before trying again, and tell the bot’s host if it lasts.
refusal-failed-before = The bot met an error, and nothing has changed. Try again, and tell its host if it happens again.
refusal-failed-after = The action counted, but the bot could not show it. Find it in `/journal show`.
