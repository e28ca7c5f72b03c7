"""The one error that users are meant to see."""


class InputError(ValueError):
    """A file, option or model that cannot be used. The message names the place and the cure."""
