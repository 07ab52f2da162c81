"""What every subject stands on: the context of a use case, and what each one gets when it is played."""
