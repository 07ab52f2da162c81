"""One exchange, from the challenge to the damage."""
