left-out =
    This recap leaves out what was played in { $places }: nothing shows that everyone here could see { $count ->
        [one] that channel
       *[other] those channels
    }. `/journal show` has it for you.
stand-in-named = The server’s other managers no longer stand in. `/loge orator` adds or removes an Orator.
