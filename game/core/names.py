"""Players' names."""

MAX_NAME_LENGTH = 10
ANONYMOUS = "Player"


def tidy_name(text: str) -> str:
    """What is left of `text` as a name. It may be nothing."""
    return "".join(filter(str.isprintable, text)).strip()[:MAX_NAME_LENGTH].strip()
