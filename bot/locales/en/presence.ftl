## Who is in a channel's scene

button-presence = Who’s here…
form-presence = Who’s here
field-present = Who is in this scene?
hint-present = This channel’s requested rolls and fights will be for them, until the séance ends.
hint-present-typed = Names separated by commas, “everyone”, or “everyone but Marc”.
entry-scene = Present: { $who }
entry-scene-empty = Nobody in this scene
entry-added = The Orator adds { $who }
added-to-ask = Requested roll: { $subject }
scene-without = Without { $who }
scene-unchanged = Nothing has changed.
scene-taken-aside = This aside keeps **{ $who }** until the séance ends. Elsewhere, requested rolls and fights will say “Without { $who }”, and no more. To end it, empty **Who’s here…**
scene-shut-out = { $count ->
        [one] Whoever plays **{ $who }**
       *[other] Those who play **{ $who }**
    } cannot see this channel, and so cannot answer here. { $leads ->
        [0] Ask the Orator about it.
       *[other] Give them access to it.
    }
menu-add-someone = Add a Magister…
confirm-private-thread = This thread is private, and I cannot see who is in it. Wait for **{ $who }**? If not, name those who are here with `who`, or with **Who’s here…**, in `/orator`.
confirm-private-thread-on-button = This thread is private, and I cannot see who is in it. Wait for **{ $who }**? If not, say who is here with **Who’s here…**, in `/orator`.
confirm-only-magisters = That means **{ $who }**, and no NPC. Go on?
refusal-only-own-present = Nobody in this scene is fit to act but { $who }. Your own Magister is not called by default when you lead: name them.
refusal-nobody-present = Nobody in this scene is fit to act. Name Magisters with `who`, or say who is here with **Who’s here…**, in `/orator`.
refusal-nobody-present-on-button = Nobody in this scene is fit to act. Say who is here with **Who’s here…**, in `/orator`.
refusal-nobody-called = That leaves no Magister who is fit to act.
refusal-nobody-conscious = No Magister is fit to roll.
refusal-no-target-here = That means no Magister in this scene. Name the targets.
refusal-nobody-at-the-table = No player has a living Magister. Each makes one with `/magister`.
refusal-table-changed = The table’s Magisters have changed since this form opened. Open **Who’s here…** again.
refusal-scene-changed = Who is here has changed since this form opened, so nothing was done. Open **Who’s here…** again.
