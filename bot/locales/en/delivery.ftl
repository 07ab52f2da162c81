## Answers, pings, and channels that are closed to the bot

card-follows = -# Done. Your options stay private.
card-loge-deleted = -# This Loge was deleted.
message-withdrawn = -# What was shown here is no longer available.
ping-awaited = Your turn: { $what } no. { $number }.

messages-out-of-reach = I can no longer edit some older messages in { $channels }: they stay readable as they were until the thread is reopened, or I am let into the channel. A moderator can delete them.
notice-unrecorded = I cannot find the message of no. { $number }. If it is still in the channel, its words can be read: a moderator can delete it.
access-no-bot = Only my commands were added to this server, so in { $channel } I cannot update a card or the board after 15 minutes. To fix this, invite the bot itself, with the link from whoever hosts it.
access-no-view = I cannot see { $channel }, so I cannot update a card or the board there after 15 minutes. To fix this, grant me **View Channel** in its permissions.
access-no-connect = In the voice channel { $channel }, I cannot update a card or the board after 15 minutes. To fix this, grant me **Connect** in its permissions.
access-thread-closed = The thread { $channel } is closed or locked, so I cannot update its older cards or the board. To fix this, reopen and unlock it.
access-refused = Discord does not let me update older cards and the board in { $channel }. To fix this, grant me **View Channel** in its permissions; if it is a private thread, mention me in it.

from-to = From { $first } to { $last }
