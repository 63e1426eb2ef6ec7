"""A star on a word says that it is a card in Training."""

from game.i18n import tr
from game.scenes.shell.app import App


def is_starred(app: App, word: str) -> bool:
    return app.deck.card(word) is not None


def can_star(app: App, word: str) -> bool:
    """A star can always be dropped, even from a word that has since been banned."""
    return word in app.word_book.lexicon or is_starred(app, word)


def star_label(app: App, word: str) -> str:
    return tr("Drop the star") if is_starred(app, word) else tr("Star to train")


def toggle_star(app: App, word: str) -> None:
    if is_starred(app, word):
        app.deck.drop(word)
        app.stage.audio.play("back")
    elif can_star(app, word):
        app.deck.star(word)
        app.stage.audio.play("good")
    else:
        app.notices.tell(tr("{word} cannot be trained.", word=word.upper()))
