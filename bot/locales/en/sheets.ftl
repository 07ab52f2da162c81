## A sheet

sheet-exported = **{ $name }**’s sheet. It holds their secrets.
characters = The Loge’s Magisters
no-characters = No Magister yet: `/magister` makes one.
active = your active one
lent-to = lent to { $member }
atouts-of = { $who }’s Atouts
no-atouts = No Atout.
atouts-hint = `/atout use`: { $dice }D and the Atout’s rerolls, once per séance.
atout-ready = available
atout-used = already used this séance
atout-dormant = dormant until the next scenario
atout-points = { $points } Atout { $points ->
        [one] point
       *[other] points
    } to place with `/atout add`

## Creation and editing

draft-create = Creating { $name }
draft-edit = Editing { $name }
draft-left = Points left: Aptitudes { $aptitudes }, Spécialités { $specialities }, Atouts { $atouts }
draft-budgets = You start with { $aptitudes }, { $specialities } and { $atouts }. A Spécialité costs { $one } points at 1R, { $two } at 2R, { $three } at 3R; what is left goes to Évolution.
draft-problem = ⚠ **To fix** ·
draft-kept = This draft is kept: the same command reopens it.
hint-name-taken = This name is taken: choose another.
refusal-atouts-changed = The Atouts have changed since this form opened, so this changed nothing. Press **Finish** again.
draft-unnamed-atouts = **Finish** will ask you for the names.
form-names = Only the names are missing
field-own-name = Your Magister
field-atout-name = Atout: { $speciality } { $level }R
hint-atout-name = This person’s name: someone close, or a contact.
about-atout = **Atout**: a person who will help you in their field, once a séance.
about-imago = **Imago**: your Magister’s own magical power, to be agreed with the Orator.
about-ancora = **Ancora**: optional. The book leaves you to agree with the Orator what it is, and where it lies.
draft-dropped = Draft discarded.
draft-saved = Sheet saved.
draft-finished = Sheet finished. For a first roll, open it and press an Aptitude.
section-identity = Identity
section-aptitudes-1 = Aptitudes 1/2
section-aptitudes-2 = Aptitudes 2/2
section-specialities = Spécialités
section-secrets = Secrets
section-atouts-secrets = Atouts and secrets
section-gauges = Gauges
form-left = { $section } · { $left } left
field-samples-1 = The book’s samples, Agir to Percevoir
field-samples-2 = The book’s samples, S’imposer to Viser
hint-samples = 1R each, for { $cost } points.
hint-field-specialities = Invented or above 1R, one a line: Escalade (Agir) 1R, or Écoute 2R
hint-field-atouts = People who can help you. One per line, 1 point per R: Papa (Bibliothèque) 2R
hint-field-family = One of the Ordo’s five families
hint-field-keywords = A description in a few words
hint-field-situation = Relatives and private life
hint-field-occupation = What fills their days
hint-field-objective = Secret: what your Magister is after
hint-field-imago = Secret: their power, to agree with the Orator
hint-field-ancora = Secret and optional: their Ancora, and where it is
about-agir = Agility, jumps, reflexes
about-connaitre = Learning and contacts
about-endurer = Breath, stamina, health
about-forcer = Lifting, pushing, pulling
about-percevoir = The five senses
about-s-imposer = Persuading, leading, frightening
about-savoir-faire = Driving, mending, treating
about-se-battre = Close combat
about-se-controler = Calm, focus, stealth
about-viser = Shooting and aimed throws

## Évolution

shop = { $who } · { $points } Évolution { $points ->
        [one] point
       *[other] points
    }
shop-prices =
    New Spécialité: { $one } points
    Raise it to 2R: { $two } points
    Raise it to 3R: { $three } points
    One Aptitude die: { $aptitude } points
shop-hint = A purchase is announced to the table, and the Orator can refuse it.
shop-empty = Nothing is affordable yet. Points carry over from one scenario to the next.
step-aptitude = { $aptitude } { $before }D → { $after }D
step-speciality = { $name } ({ $aptitude }) { $before }R → { $after }R
step-priced = { $cost } points · { $step }
form-learn = New Spécialité at 1R ({ $cost } points)
hint-learn = Not needed for one of the book’s Spécialités.
