"""What the rules forbid."""


class RuleError(Exception):
    """A forbidden action or value. It carries a code and values; the caller words them."""

    def __init__(self, code: str, /, **values: object) -> None:
        super().__init__(code)
        self.code = code
        self.values = values


def require(allowed: object, code: str, /, **values: object) -> None:
    if not allowed:
        raise RuleError(code, **values)
