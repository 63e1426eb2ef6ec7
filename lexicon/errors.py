"""What is raised when words cannot be read."""

from lexicon.messages import tr


class LexiconError(Exception):
    """A word list could not be read. The message is fit to show a player."""


def damaged(name: str) -> LexiconError:
    return LexiconError(
        tr("part of the word list ({name}) is missing or damaged; download Lexicade again", name=name)
    )
