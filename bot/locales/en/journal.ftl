## Entries. The journal stores these keys with their values, so one that has been released is never removed.

entry-roll = { $who } · { $subject }: { $result }
amended-speciality = after the reroll
amended-obscur = after 1 point of Obscur
amended-difficulty = difficulty changed by the Orator
revealed = secret roll revealed
entry-settled = { $who } settles the roll
entry-preparing = { $who } prepares the roll
entry-ask = The Orator asks for { $subject }
entry-obscur-spend = { $who } spends Obscur
entry-obscur-gain = { $who } gains Obscur
entry-obscur-regain = { $who } · Regain
entry-obscur-sacrifice = { $who } sacrifices Sang
entry-sang-heal = { $who } recovers Sang
entry-sang-ritual = { $who } pays for a ritual in Sang
entry-wounded = { $who } takes { $wounds } { $wounds ->
        [one] wound
       *[other] wounds
    }
entry-agony = { $who } · Agony
entry-aid = { $who } · First aid for { $patient }
entry-damage = { $who } · Damage · { $weapon }
entry-damage-on = { $who } hits { $target } · { $weapon }
entry-hazard = { $who } · { $cause }
entry-confrontation = { $attackers } against { $defenders }{ $round ->
        [1] { "" }
       *[other] { " " }· exchange { $round }
    }
entry-riposte = { $who } ripostes with { $aptitude }
entry-aptitude = { $who } picks { $aptitude }
entry-no-riposte = No riposte: { $who }
entry-join = { $who } joins { $ally }
entry-npcs = In the exchange: { $who } · { $level } · { $aptitude }
entry-tiebreak = Tie broken: { $verdict }
entry-conditions = Difficulty: { $attack } in attack, { $defence } in defence
entry-cancelled = Card no. { $number } dropped: { $what }
entry-atout-added = { $who } gains an Atout, active from the next scenario: { $name } ({ $speciality }) { $level }R
entry-atout-lost = { $after ->
        [0] { $who } loses the Atout { $name }
       *[other] { $who } · Atout { $name } { $before }R → { $after }R
    }
entry-atout-renamed = { $who } · the Atout { $before } becomes { $after }
entry-imported = { $who } joins the Loge, from a sheet imported by { $member }
entry-created = { $who } joins the Loge, from a sheet created by { $member }
entry-edited = { $who } · sheet edited: { $fields }
entry-switched = { $member } now plays { $who }
entry-lent = { $member } may play { $who } for one séance
loan-hint = With `/character switch`, or the `character` option. { $ahead ->
        [0] The loan ends at the next `/session end` or `/session start`.
       *[other] The loan lasts until the end of the next séance.
    }
entry-loan-ended = { $who } is no longer lent
entry-given = { $who } now belongs to { $member }
entry-deleted = { $who }’s sheet is deleted
entry-evolved = { $who } improves: { $step }, for { $cost } points
entry-seance-start = Séance { $seance } begins
seance-refreshed = Atouts are available again, and earlier rolls are closed.
entry-seance-end = { $seance ->
        [0] End of the séance
       *[other] End of séance { $seance }
    }
seance-counts = { $rolls } { $rolls ->
        [one] roll
       *[other] rolls
    } · { $exchanges } { $exchanges ->
        [one] exchange
       *[other] exchanges
    } · { $wounds } { $wounds ->
        [one] hit
       *[other] hits
    } taken · { $atouts } { $atouts ->
        [one] Atout
       *[other] Atouts
    } called on
seance-dice = { $dice } { $dice ->
        [one] die
       *[other] dice
    } thrown in the open, with { $successes } { $successes ->
        [one] success
       *[other] successes
    }
seance-atouts = called on { $names }
entry-rest = Rest for { $who }: { $duration }
rest-days = { $count } { $count ->
        [one] day
       *[other] days
    }
rest-hours = { $count } h
rest-nights = { $count } { $count ->
        [one] night
       *[other] nights
    }
rest-next = { $who }: { $hours } h more of rest until the next point of Sang.
rest-needs-aid = { $who } stays at Sang 0: first aid can be tried again.
rest-skipped = No rest for { $who }, whose agony is still to be played.
entry-scenario-end = End of scenario { $scenario }: { $points } Évolution { $points ->
        [one] point
       *[other] points
    }
atouts-woken = { $who } can now count on { $names }
entry-award = { $who } takes { $points } Évolution { $points ->
        [one] point
       *[other] points
    }
entry-dilemme = { $who } chooses the Dilemme: +1 Obscur
entry-award-adjusted = { $who }’s award becomes { $points } { $points ->
        [one] point
       *[other] points
    }
entry-undone = No. { $number } undone: { $action }
entry-refused = The Orator refuses no. { $number }: { $action }
entry-loge-created = The Loge { $loge } meets in { $channel }, with { $member } as its Orator
entry-bound = { $channel } now belongs to “{ $loge }”
entry-orator-added = { $member } becomes an Orator
entry-orator-removed = { $member } is no longer an Orator
next-steps = Next: everyone makes a Magister with `/magister`, and the Orator runs the game from `/orator`.
entry-settings = The Loge’s settings have changed
entry-board-live = The Loge’s board is live
entry-board-still = The Loge’s board is no longer live

## Settings

settings = **The Loge’s settings**
settings-hint = -# To change one, run `/loge settings` again with that option.
setting-language = Language: { $value }
language-fr = French
language-en = English
setting-obscur_after_throw = Obscur: { $value ->
        [0] before the throw only
       *[other] before or after the throw
    }
setting-hold_difficulty = Difficulty above 4: { $value ->
        [0] fails outright
       *[other] held at 4
    }
setting-damage_explodes = Damage sixes: { $value ->
        [0] do not explode
       *[other] explode
    }
setting-aptitude_points = Aptitude points: { $value }
setting-speciality_points = Spécialité points: { $value }
setting-atout_points = Atout points: { $value }

## Reading the journal

journal = Journal
journal-empty = Nothing to read here yet.
secret-action = Secret action
undone-by = undone by no. { $number }
chronicle-title = { $loge }: the chronicle
a-channel = a channel
chronicle-ready = The chronicle, with the secret rolls and notes that you may read.

## The board

seance-ended = { $seance ->
        [0] Séance over
       *[other] Séance { $seance } is over
    }
orators = Orator: { $members }
no-orator = no Orator named (`/loge orator`)
owed = ⏳ { $what } no. { $number }: { $who }
atouts-left = Atouts: { $names }
no-atouts-left = no Atout available
board-live = Live, as long as the bot has the View Channel permission.

## Statistics and odds

stats = The Loge’s dice
stats-empty = No die has been thrown in the open yet.
stats-total = { $dice } { $dice ->
        [one] die
       *[other] dice
    }, of which **{ $share }** succeeded, against 50% expected.
stats-expected = With fair dice: { $expected } of each face, give or take { $spread }, about 95% of the time.
stats-public = Secret dice count only once they are revealed.
stats-chart = Faces thrown (line: fair dice)
odds-subject = { $who } · { $aptitude } { $dice }D
odds-against = { $subject } against { $opponent }
odds-level = { $level }:
odds-success = { $chance } to succeed at difficulty { $difficulty }
odds-win = { $chance } to win
odds-tie = Tie { $chance }
odds-loss = Loss { $chance }
odds-neither = Both fail { $chance }
odds-unknown-level = Their dice are hidden from you, so here is your chance to win at each level.
odds-facing = Against { $dice }D
odds-by-opponent = Odds by the opponent’s dice
odds-obscur = +{ $points } Obscur: **{ $chance }** (adds { $gain })
odds-exact = Exact value, with no Obscur: { $fraction }
odds-by-difficulty = Odds by difficulty
odds-by-obscur = Odds by Obscur spent
