"""The one exception that a user, not a programmer, has to act on."""


class UserError(Exception):
    """Bad input, described in one line that names the cause."""
