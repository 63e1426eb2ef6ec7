"""Latin letters for keyboards that have none: each key stands for what a US keyboard has in its place."""

import unicodedata
from string import ascii_lowercase

import pygame

from game.engine import sdl

US_KEYS = {
    **dict(enumerate(ascii_lowercase + "1234567890", pygame.KSCAN_A)),
    **dict(enumerate(" -=[]\\", pygame.KSCAN_SPACE)),
    **dict(enumerate(";'`,./", pygame.KSCAN_SEMICOLON)),
}  # by scancode
_SHIFTED = dict(zip(ascii_lowercase + " /'`", ascii_lowercase.upper() + ' ?"~', strict=True))

# What one key puts into a Korean or Japanese input method. Others show the Latin letter itself.
_FIRST_STROKES = {
    **dict(
        zip("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", "qwertyuiopasdfghjklzxcvbnm", strict=True)
    ),
    **dict(zip("ㅃㅉㄸㄲㅆㅒㅖあいうえおアイウエオ", "qwertopaiueoaiueo", strict=True)),
}
_GREEK = "\u0370"  # below it, all is Latin or nearly so, such as µ and º


def has_latin_letters() -> bool:
    """Of the layout in use. Windows says so of every layout."""
    return sdl.layout_has_key(pygame.K_a)


def is_letter(character: str) -> bool:
    """Not counting the accents that Unicode calls letters."""
    return character.isalpha() and unicodedata.category(character) != "Lm"


def is_other_script(character: str) -> bool:
    return is_letter(character) and character >= _GREEK and "LATIN" not in unicodedata.name(character, "")


def us_character(key: str, is_shifted: bool) -> str:
    """Or "", for a shifted mark that no game reads."""
    return _SHIFTED.get(key, "") if is_shifted else key


def key_that_began(composition: str) -> str:
    """The letter that an input method took to start on it, or "" if there is no telling."""
    first = composition[0]
    letter = _FIRST_STROKES.get(first) or unicodedata.normalize("NFKC", first)
    return letter if letter.isascii() else ""
