"""What a build must hold but the tour may never reach. The game itself would go on in silence without it."""

import pygame

from game.engine.audio import RATE
from game.engine.music import SOUNDS
from game.selftest.tour import TourError
from lexicon.language import CODES, language


def check_contents() -> list[str]:
    try:
        pygame.mixer.init(RATE)
    except pygame.error:
        return [_check_languages(), "music: not checked, as there is no sound device"]
    try:
        return [_check_languages(), _check_music()]
    finally:
        pygame.mixer.quit()


def _check_languages() -> str:
    for each in map(language, CODES):
        word = next(iter(each.lessons.values())).words[0]
        if word not in each.lexicon or each.fold(each.spelling(word)) != word:
            raise TourError(f"{word} is not among the words of {each.name}")
        if not each.frozen.starting_with(word[0]) or not any(map(each.dictionary.define, each.targets(4))):
            raise TourError(f"{each.name} lacks its dailies' words or its meanings")
    return f"languages: ok, {len(CODES)}"


def _check_music() -> str:
    pieces = sorted((SOUNDS / "music").glob("*.ogg"))
    if not pieces:
        raise TourError("there is no music")
    seconds = 0.0
    for piece in pieces:
        try:
            pygame.mixer.music.load(piece)
            sound = pygame.mixer.Sound(piece)
        except pygame.error as error:
            raise TourError(f"{piece.name} cannot be played: {error}") from error
        if not any(sound.get_raw()):
            raise TourError(f"{piece.name} is silent")
        seconds += sound.get_length()
    return f"music: ok, {seconds:.0f} seconds in {len(pieces)} pieces"
