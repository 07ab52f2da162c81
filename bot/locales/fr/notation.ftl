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
other-figures = « { $typed } » : les dés et les relances viennent de la feuille, ou du niveau d’un PNJ. Pour en lancer d’autres, n’écrivez que les dés : `4D 2R`.
refusal-other-figures = « { $typed } » : les dés et les relances viennent de la feuille, ou du niveau d’un PNJ. Pour en lancer d’autres, n’écrivez que les dés : `4D 2R`.
refusal-other-damage = Le tableau indique { $weapon }. Écrivez son nom seul, ou seulement les dégâts voulus : `3D 1R`.
refusal-other-npc-dice = Le niveau d’un PNJ fixe ses dés : { $level }. Écrivez le niveau seul ; pour d’autres dés, utilisez `/roll`.
refusal-other-atout-level = { $name } lance { $dice }D { $level }R. Écrivez le nom de l’Atout seul, ou utilisez `/roll` pour d’autres dés.

## An option left inside a text

typed-option = Votre texte contient « { $typed } ». Est-ce une option de la commande ? Rien n’est encore envoyé.
typed-option-unusable = Votre texte contient « { $typed } », qui ressemble à une option de la commande, mais ne peut pas s’appliquer. Rien n’est encore envoyé.
typed-option-secrecy = Votre texte contient « { $typed } », mais cette commande n’a pas cette option : le texte ne serait pas caché. Rien n’est encore envoyé. Pour un secret, utilisez `/note`.
typed-option-in-form = Votre texte contient « { $typed } », mais ces mots ne cachent rien dans un formulaire : toute la table le lirait. L’envoyer quand même ?
typed-option-ending = Votre texte commence par l’option `{ $option }`. Où s’arrête-t-elle ? La suite sera le texte. Rien n’est encore envoyé.
typed-as-options = Appliquer { $applied }
typed-as-text = Garder comme texte
refusal-only-options = Il ne reste rien dans `{ $option }` une fois les options retirées. Écrivez d’abord le texte, puis les options.
refusal-option-in-text = Un texte contient `{ $option }:`, qui est une option de cette commande : retirez-le, ou donnez cette option à part.

## A portrait that Discord would not show

refusal-not-a-picture = { $why } Envoyez plutôt l’image elle-même, par l’option `image` ou dans le formulaire : je la garderai.
link-to-page = Ce lien semble mener à une page, et non à l’image elle-même.
link-to-message = Ce lien mène à un message Discord, et non à son image.
link-ephemeral = Ce lien mène à un fichier éphémère, que Discord va effacer.
portrait-left-out = La feuille est importée sans son portrait, que `/character edit` permet d’ajouter.
