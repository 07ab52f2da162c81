## Who is in a channel's scene

button-presence = Présents…
form-presence = Présents
field-present = Qui est dans cette scène ?
hint-present = Les jets demandés et les combats de ce salon seront pour eux, jusqu’à la fin de la séance.
hint-present-typed = Des noms séparés par des virgules, « tous », ou « tous sauf Marc ».
entry-scene = Présents : { $who }
entry-scene-empty = Personne dans cette scène
entry-added = L’Orator ajoute { $who }
added-to-ask = Jet demandé : { $subject }
scene-without = Sans { $who }
scene-unchanged = Rien n’a changé.
scene-taken-aside = Cet aparté garde **{ $who }** jusqu’à la fin de la séance. Ailleurs, les jets demandés et les combats diront « Sans { $who } », et rien de plus. Pour y mettre fin, videz **Présents…**
scene-shut-out = { $count ->
        [one] La personne qui joue **{ $who }** ne voit pas ce salon, et ne pourra pas y répondre.
       *[other] Les personnes qui jouent **{ $who }** ne voient pas ce salon, et ne pourront pas y répondre.
    } { $leads ->
        [0] Pour y remédier, adressez-vous à l’Orator.
       *[other] { $count ->
            [one] Donnez-lui l’accès.
           *[other] Donnez-leur l’accès.
        }
    }
menu-add-someone = Ajouter un Magister…
confirm-private-thread = Ce fil est privé, et je ne vois pas qui s’y trouve. Attendre **{ $who }** ? Sinon, nommez les présents avec `who`, ou avec **Présents…**, dans `/orator`.
confirm-private-thread-on-button = Ce fil est privé, et je ne vois pas qui s’y trouve. Attendre **{ $who }** ? Sinon, dites qui est là avec **Présents…**, dans `/orator`.
confirm-only-magisters = Cela désigne **{ $who }**, et aucun PNJ. Continuer ?
refusal-only-own-present = Personne n’est en état d’agir dans cette scène, hormis { $who }. Votre propre Magister ne vient pas d’office quand vous menez : désignez-le.
refusal-nobody-present = Personne n’est en état d’agir dans cette scène. Nommez des Magisters avec `who`, ou dites qui est là avec **Présents…**, dans `/orator`.
refusal-nobody-present-on-button = Personne n’est en état d’agir dans cette scène. Dites qui est là avec **Présents…**, dans `/orator`.
refusal-nobody-called = Cela ne laisse aucun Magister en état d’agir.
refusal-nobody-conscious = Aucun Magister n’est en état de lancer les dés.
refusal-no-target-here = Cela ne désigne aucun Magister de cette scène. Nommez les cibles.
refusal-nobody-at-the-table = Aucun joueur n’a de Magister en vie. Chacun crée le sien avec `/magister`.
refusal-table-changed = Les Magisters de la table ont changé depuis l’ouverture de ce formulaire. Rouvrez **Présents…**
refusal-scene-changed = Les présents ont changé depuis l’ouverture de ce formulaire : rien n’a été fait. Rouvrez **Présents…**
