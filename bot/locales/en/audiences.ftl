left-out =
    This recap leaves out what was played in { $places }: nothing shows that everyone here could see { $count ->
        [one] that channel
       *[other] those channels
    }. `/journal show` has it for you.
stand-in-named = The server’s other managers no longer stand in. `/loge orator` adds or removes an Orator.
refusal-stand-in-plays = You play a Magister, so other people’s secrets wait until you are an Orator. Name yourself with `/loge orator`.
waiting-title = Every waiting card
waiting-none = Nothing is waiting any more.
menu-waiting = Take up a card
aside-question = { $what } no. { $number }: this card comes from a channel that some here may not have seen. To go on with its players, take it up in a channel or thread of theirs.
aside-unseen = The new card awaits **{ $who }**, but is shown only to you. Answer it yourself, or have it posted again with `/loge show`, where the aside is played.
button-aside-private = Play in private
button-aside-public = Post it here
confirm-delete-living = Delete **{ $who }**? Their player loses the clues given to them, and the book loses their page. Only an Orator can take it back, with `/undo`.
