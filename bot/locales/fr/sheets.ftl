## A sheet

sheet-exported = **{ $name }** : voici sa feuille. Elle contient ses secrets.
characters = Les Magisters de la Loge
no-characters = Aucun Magister pour l’instant : `/magister` en crée un.
active = en jeu pour vous
lent-to = en prêt à { $member }
atouts-of = { $who } · Atouts
no-atouts = Aucun Atout.
atouts-hint = `/atout use` : { $dice }D et les relances de l’Atout, une fois par séance.
atout-ready = disponible
atout-used = déjà sollicité cette séance
atout-dormant = en sommeil jusqu’au prochain scénario
atout-points = { $points } { $points ->
        [one] point
       *[other] points
    } d’Atout à replacer avec `/atout add`

## Creation and editing

draft-create = Création : { $name }
draft-edit = Modification : { $name }
draft-left = Points restants : Aptitudes { $aptitudes }, Spécialités { $specialities }, Atouts { $atouts }
draft-budgets = Au départ : { $aptitudes }, { $specialities } et { $atouts }. Une Spécialité coûte { $one } points à 1R, { $two } à 2R, { $three } à 3R ; le reliquat va en Évolution.
draft-problem = ⚠ **À corriger** ·
draft-kept = Ce brouillon est conservé : la même commande le rouvre.
hint-name-taken = Ce nom est déjà pris : choisissez-en un autre.
refusal-atouts-changed = Les Atouts ont changé depuis l’ouverture de ce formulaire : cet envoi n’a rien modifié. Appuyez de nouveau sur **Terminer**.
draft-unnamed-atouts = **Terminer** vous demandera les noms.
form-names = Il ne manque que les noms
field-own-name = Votre Magister
field-atout-name = Atout : { $speciality } { $level }R
hint-atout-name = Le nom de cette personne, un proche ou un contact.
about-atout = **Atout** : une personne prête à vous aider dans son domaine, une fois par séance.
about-imago = **Imago** : le pouvoir magique propre à votre Magister, à convenir avec l’Orator.
about-ancora = **Ancora** : facultatif. Le livre vous laisse convenir avec l’Orator de ce qu’il est, et du lieu où il se trouve.
draft-dropped = Brouillon abandonné.
draft-saved = Feuille enregistrée.
draft-finished = Feuille terminée. Pour un premier jet, ouvrez-la et appuyez sur une Aptitude.
section-identity = Identité
section-aptitudes-1 = Aptitudes 1/2
section-aptitudes-2 = Aptitudes 2/2
section-specialities = Spécialités
section-secrets = Secrets
section-atouts-secrets = Atouts et secrets
section-gauges = Jauges
form-left = { $section } · reste { $left }
field-samples-1 = Exemples du livre, d’Agir à Percevoir
field-samples-2 = Exemples du livre, de S’imposer à Viser
hint-samples = 1R chacune, pour { $cost } points.
hint-field-specialities = Inventées ou au-delà de 1R, une par ligne : Escalade (Agir) 1R, ou Écoute 2R
hint-field-atouts = Qui peut vous aider. Un par ligne, 1 point par R : Papa (Bibliothèque) 2R
hint-field-family = L’une des cinq familles de l’Ordo
hint-field-keywords = Son signalement, en quelques mots
hint-field-situation = Ses proches, sa vie privée
hint-field-occupation = Ce qui remplit ses journées
hint-field-objective = Secret : ce que votre Magister cherche à obtenir
hint-field-imago = Secret : son pouvoir, à convenir avec l’Orator
hint-field-ancora = Secret et facultatif : son Ancora, et où le trouver
about-agir = Agilité, sauts, réflexes
about-connaitre = Savoirs théoriques, relations
about-endurer = Souffle, endurance, santé
about-forcer = Soulever, pousser, tirer
about-percevoir = Les cinq sens
about-s-imposer = Convaincre, diriger, faire peur
about-savoir-faire = Conduire, réparer, soigner
about-se-battre = Le combat rapproché
about-se-controler = Calme, concentration, furtivité
about-viser = Tirs et lancers précis

## Évolution

shop = { $who } · { $points } { $points ->
        [one] point
       *[other] points
    } d’Évolution
shop-prices =
    Nouvelle Spécialité : { $one } points
    Passer à 2R : { $two } points
    Passer à 3R : { $three } points
    Un dé d’Aptitude : { $aptitude } points
shop-hint = L’achat est annoncé à la table, et l’Orator peut le refuser.
shop-empty = Rien d’abordable pour l’instant. Les points se cumulent d’un scénario à l’autre.
step-aptitude = { $aptitude } { $before }D → { $after }D
step-speciality = { $name } ({ $aptitude }) { $before }R → { $after }R
step-priced = { $cost } points · { $step }
form-learn = Nouvelle Spécialité à 1R ({ $cost } points)
hint-learn = Inutile pour une Spécialité citée dans le livre.
