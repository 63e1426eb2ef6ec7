"""Players' names and faces."""

from unicodedata import normalize

from game.i18n import N_

MAX_NAME_LENGTH = 10
ANONYMOUS = "Player"

# Each face's sprite, and the name that it suggests. A face is saved by its place, so add only at the end.
FREE_FACES = {
    "panda": N_("Panda"),
    "cat": N_("Cat"),
    "dog": N_("Dog"),
    "penguin": N_("Penguin"),
    "lion": N_("Lion"),
    "koala": N_("Koala"),
    "pig": N_("Pig"),
    "monkey": N_("Monkey"),
    "chick": N_("Chick"),
    "mouse": N_("Mouse"),
}
FACES = FREE_FACES | {  # trophies unlock these
    "tiger": N_("Tiger"),
    "raccoon": N_("Raccoon"),
    "hedgehog": N_("Hedgehog"),
    "bat": N_("Bat"),
    "unicorn": N_("Unicorn"),
    "dragon": N_("Dragon"),
}


def tidy_name(text: str) -> str:
    """What is left of `text` as a name. It may be nothing."""
    return "".join(filter(str.isprintable, text)).strip()[:MAX_NAME_LENGTH].strip()


def folded(name: str) -> str:
    """The same for names that differ only in case, or in how an accent is encoded."""
    return normalize("NFD", normalize("NFD", name).casefold())
