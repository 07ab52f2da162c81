import logging

from bot.hosting.logs import DiscreetFormatter


def logged(message, error=None):
    trouble = error and (type(error), error, error.__traceback__)
    return DiscreetFormatter("bot.token").format(logging.LogRecord("x", logging.ERROR, "", 0, message, (), trouble))


def test_the_log_holds_neither_the_bots_token_nor_an_interactions():
    line = logged("Bot bot.token: PATCH /webhooks/12/aW50ZXJh/messages/@original, POST /interactions/3/aW50/callback")
    assert "bot.token" not in line and "aW50" not in line
    assert "/messages/@original" in line


def test_a_traceback_tells_where_and_what_but_quotes_no_value():
    ancora = "une montre".upper()
    try:
        try:
            int(ancora)
        except ValueError as cause:
            raise KeyError(ancora) from cause
    except KeyError as error:
        line = logged("A command failed", error)
    assert ancora not in line
    assert "int(ancora)" in line and line.index("ValueError") < line.rindex("KeyError")
