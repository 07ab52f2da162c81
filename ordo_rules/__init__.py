"""The rules of ORDO, a game by Anthony "Yno" Combrexelle, as frozen values and pure functions.

Only the standard library is needed. Whatever throws dice takes a ``Dice`` callable, and whatever the rules
forbid raises ``RuleError``. "Ruling" in a docstring marks our reading of a point that the book leaves open.
"""
