"""What keys mean and what they type, whatever the layout or the input method."""

import sys
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

import pygame

from game.engine.geometry import Box, Point
from game.engine.input import layouts
from game.engine.input.actions import KEYBOARD, Action, Button, Composing, Typed
from game.engine.input.bindings import KEYS, Bindings

COMMANDS = {"z": Button.UNDO, "v": Button.PASTE}
OPTION_TYPES = sys.platform == "darwin"  # there, either Alt key is an AltGr


class Stroke(NamedTuple):
    """A key, from when it goes down."""

    scancode: int
    mod: int
    label: str  # its character with no modifier, or "" if it has none
    control: str = ""  # its name among the bindings
    shortcut: Button | None = None
    is_taken: bool = False  # by a shortcut, the desktop or an input method


class Keyboard:
    """A name is typed in any script. Everywhere else, keys give Latin letters.

    SDL's text input stays on for dead keys and AltGr, until an input method starts to take the letters.
    """

    def __init__(self, bindings: Bindings, to_layout: Callable[[Point], Point]) -> None:
        self.composition = ""  # the part of a name that an input method is still working on
        self._bindings = bindings
        self._to_layout = to_layout
        self._name_field: Box | None = None
        self._held: dict[int, Stroke] = {}
        self._typing: Stroke | None = None  # the key that any text comes from
        self._has_seen_other_script = False
        self._is_bypassing = False  # text input is off

    def start_name(self, field: Box) -> None:
        self._name_field = field
        self._stop_bypassing()
        self._place_candidates(field)

    def stop_name(self) -> None:
        self._name_field = None

    def drop_composition(self) -> None:
        if self.composition:
            self.composition = ""
            pygame.key.stop_text_input()
            pygame.key.start_text_input()

    def start_afresh(self) -> None:
        """The layout or the input method may have changed."""
        self._has_seen_other_script = False
        self._stop_bypassing()

    def press(self, event: pygame.Event) -> Stroke:
        scancode, mod = getattr(event, "scancode", 0), event.mod
        label = chr(event.key) if pygame.K_SPACE <= event.key <= sys.maxunicode else ""
        self._has_seen_other_script |= layouts.is_other_script(label)
        placed = layouts.US_KEYS.get(scancode, "") if self._lacks_latin else ""
        key = ord(placed) if placed and not self._name_field else event.key
        shortcut = _shortcut(event.key, placed or label, mod)
        is_the_desktops = bool(key == pygame.K_TAB and mod & pygame.KMOD_ALT)
        is_composing = bool(self.composition) and key != pygame.K_ESCAPE
        is_taken = shortcut is not None or is_the_desktops or is_composing
        stroke = Stroke(scancode, mod, label, KEYS.get(key, ""), shortcut, is_taken)
        self._held[scancode or event.key] = self._typing = stroke
        return stroke

    def release(self, event: pygame.Event) -> str:
        """The control that it was when it went down."""
        stroke = self._held.pop(getattr(event, "scancode", 0) or event.key, None)
        if stroke is self._typing:
            self._typing = None
        return stroke.control if stroke else KEYS.get(event.key, "")

    def type_unaided(self, stroke: Stroke) -> Iterator[Action]:
        """What the key types while no text comes from SDL."""
        if self._is_bypassing and stroke.label.isprintable():
            yield from self._type(layouts.us_character(stroke.label, bool(stroke.mod & pygame.KMOD_SHIFT)))

    def read_text(self, text: str) -> Iterator[Action]:
        self.composition = ""
        if not self._is_bypassing:
            yield from self._type(unicodedata.normalize("NFC", text))  # a dead key may send its accent apart

    def read_composition(self, text: str) -> Iterator[Action]:
        if self._name_field:
            self._place_candidates(self._name_field)
            if text != self.composition:
                self.composition = text
                yield Composing(text, source=KEYBOARD)
        elif (
            layouts.is_letter(text[:1]) and not self._is_bypassing
        ):  # a dead key composes too, from its accent
            self._is_bypassing = True
            pygame.key.stop_text_input()
            if letter := layouts.key_that_began(text):
                yield Typed(letter, source=KEYBOARD)

    @property
    def _lacks_latin(self) -> bool:
        return self._has_seen_other_script or not layouts.has_latin_letters()

    def _type(self, text: str) -> Iterator[Action]:
        if stroke := self._typing:
            if stroke.shortcut or _is_a_command(stroke, text):
                return
            text = self._in_latin(stroke, text)
            button = self._bindings.button_for(stroke.control)
            if text == " " and button is Button.PICK:
                button = None  # while Space picks, it still parts the words of a name
            if button and text in (stroke.control, " "):
                return  # a bound key is not text
        yield from (Typed(character, source=KEYBOARD) for character in text)

    def _in_latin(self, stroke: Stroke, text: str) -> str:
        if stroke.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE):
            return text  # AltGr gives some Greek on many a Latin layout
        if layouts.is_letter(text[:1]):
            self._has_seen_other_script = layouts.is_other_script(text[0])
            if not self._has_seen_other_script:
                return text
        if self._name_field or not self._lacks_latin:
            return text
        key = layouts.US_KEYS.get(stroke.scancode, "")
        return layouts.us_character(key, bool(stroke.mod & pygame.KMOD_SHIFT)) or text

    def _stop_bypassing(self) -> None:
        if self._is_bypassing:
            self._is_bypassing = False
            pygame.key.start_text_input()

    def _place_candidates(self, field: Box) -> None:
        (left, top), (next_pixel, _) = self._to_layout((0, 0)), self._to_layout((1, 0))
        in_window = (each / (next_pixel - left) for each in field.moved(-left, -top))
        pygame.key.set_text_input_rect(pygame.Rect(*map(round, in_window)))


def _shortcut(key: int, letter: str, mod: int) -> Button | None:
    has_alt = mod & pygame.KMOD_ALT
    if key == pygame.K_F11 or (key == pygame.K_RETURN and has_alt):
        return Button.FULLSCREEN
    # On Windows, AltGr arrives as Ctrl+Alt.
    return COMMANDS.get(letter) if mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not has_alt else None


def _is_a_command(stroke: Stroke, text: str) -> bool:
    """X11 sends text even for Alt+C. Right Alt may be AltGr, and is if it has changed the character."""
    has_ctrl, has_alt = stroke.mod & pygame.KMOD_CTRL, stroke.mod & pygame.KMOD_ALT
    if stroke.mod & pygame.KMOD_GUI or (has_ctrl and not has_alt):
        return True
    may_be_altgr = has_ctrl or OPTION_TYPES or not stroke.mod & pygame.KMOD_LALT
    return bool(has_alt) and (text.lower() == stroke.label or not may_be_altgr)
