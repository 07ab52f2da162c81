refusal-channel-not-yours = That takes the Manage Channels permission on { $channel } and, for a category, on its channels. Ask someone who has it, or an Orator of the Loge that plays there.
recovery-hint = To run, export or delete this Loge, name yourself with `/loge orator` in that channel.
