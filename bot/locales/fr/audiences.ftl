left-out =
    Ce récit omet ce qui s’est joué dans { $places } : rien ne dit que tous ici { $count ->
        [one] voyaient ce salon
       *[other] voyaient ces salons
    }. `/journal show` vous le donne.
stand-in-named = Les autres responsables du serveur n’en tiennent plus lieu. `/loge orator` ajoute ou retire un Orator.
