"""Layouts, modifiers and input methods. The events are as SDL gives them on X11, unless a case says not."""

# ruff: noqa: RUF001 - the letters that look Latin really are not

import pygame
import pytest

from game.engine import sdl
from game.engine.input import layouts
from game.engine.input.actions import Button, Device, Press, Typed
from game.engine.input.reader import Input
from game.modes.cubes import BLOGGLE
from game.scenes.journal.screen import JournalScreen
from game.scenes.players.name_entry import NameEntry
from game.scenes.players.profile import NewPlayer

PLACES = {label: scancode for scancode, label in layouts.US_KEYS.items()}
SHIFT, CTRL, ALT = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT
ALTGR, SUPER = pygame.KMOD_RALT, pygame.KMOD_LGUI
BACKSPACE = {"key": pygame.K_BACKSPACE, "scancode": pygame.KSCAN_BACKSPACE, "mod": 0}


def post(kind, **attributes):
    pygame.event.post(pygame.Event(kind, **attributes))


def strike(place, label, text="", mod=0):
    """`place` is what a US keyboard has there, and `label` is what this layout has."""
    key = {"key": ord(label), "scancode": PLACES[place], "mod": mod}
    post(pygame.KEYDOWN, **key)
    if text:
        post(pygame.TEXTINPUT, text=text)
    post(pygame.KEYUP, **key)


def compose(text):
    post(pygame.TEXTEDITING, text=text, start=0, length=0)


@pytest.fixture
def reader():
    pygame.display.init()
    reader = Input(lambda point: point)
    yield reader
    reader.pads.close()
    pygame.quit()


def heard(reader):
    return [
        each.character if isinstance(each, Typed) else each.button
        for each in reader.poll(0)
        if isinstance(each, Typed | Press)
    ]


KEYS = {
    "Russian": ([("q", "й", "й"), ("u", "г", "Г", SHIFT), ("[", "х", "х"), ("7", "7", "?", SHIFT)], "qU[?"),
    "Russian on Windows": ([("q", "q", "й"), ("[", "[", "х")], "q["),
    "Greek": ([("a", "α", "ά"), ("q", ";", ";"), ("w", "ς", "ς")], "aqw"),
    "Russian, then French": ([("q", "й", "й"), ("q", "a", "a"), ("m", ",", ",")], "qa,"),
    "French": ([("2", "2", "é"), ("e", "e", "ê"), ("5", "5", "[", ALTGR), ("\\", "*", "µ", SHIFT)], "éê[µ"),
    "German": ([("y", "z", "z"), (";", "ö", "ö"), ("q", "q", "Ω", ALTGR | SHIFT), ("-", "ß", "ß")], "zöΩß"),
    "AltGr on Windows": ([("z", "z", "ż", CTRL | ALTGR), ("v", "v", "@", CTRL | ALT)], "ż@"),
    "Alt and Super": ([("c", "c", "c", ALT), ("c", "c", "C", ALTGR | SHIFT), ("t", "t", "t", SUPER)], ""),
    "Ctrl in Russian": ([("s", "ы", "ы", CTRL), ("z", "я", "я", CTRL)], [Button.UNDO]),
    "Ctrl in Greek": ([("v", "ω", "ω", CTRL)], [Button.PASTE]),
    "Ctrl in German": ([("z", "y", "", CTRL), ("y", "z", "", CTRL)], [Button.UNDO]),
}


@pytest.mark.parametrize(("strokes", "meant"), KEYS.values(), ids=KEYS)
def test_what_keys_mean(reader, strokes, meant):
    for stroke in strokes:
        strike(*stroke)
    assert heard(reader) == [*meant]


def test_a_bound_mark_goes_by_its_place_on_a_russian_keyboard(reader):
    reader.bindings[Device.KEYBOARD].assign(Button.CLEAR, ".")
    strike(".", "ю", "ю")
    strike("/", ".", ".")
    assert heard(reader) == [Button.CLEAR, "/"]


@pytest.mark.parametrize("first", ["ㄴ", "ｓ", "s"], ids=["Korean", "Japanese", "Chinese"])
def test_an_input_method_is_bypassed_and_the_key_that_it_took_still_counts(reader, first):
    compose(first)
    assert heard(reader) == ["s"] and not sdl.library.SDL_IsTextInputActive()
    strike("t", "t")
    strike("/", "/", mod=SHIFT)
    strike("c", "c", mod=ALT)
    assert heard(reader) == ["t", "?"]
    post(pygame.KEYMAPCHANGED)
    assert heard(reader) == [] and sdl.library.SDL_IsTextInputActive()
    strike("2", "2", "é")
    assert heard(reader) == ["é"]


@pytest.mark.parametrize("accent", ["^", "¨", "ˆ", ""])
def test_a_dead_key_is_not_taken_for_an_input_method(reader, accent):
    compose(accent)
    strike("e", "e", "ê")
    assert heard(reader) == ["ê"]


def test_a_name_keeps_its_script_and_play_does_not(driver, keyboard):
    driver.app.stage.input.bindings[Device.KEYBOARD].assign(Button.CLEAR, ".")
    driver.screen.open(NewPlayer(driver.app, "#ffffff"))
    driver.wait()
    for stroke in (("k", "л", "Л", SHIFT), (".", "ю", "ю"), (",", "б", "б"), ("f", "а", "а")):
        strike(*stroke)
    keyboard.enter("")
    assert driver.screen.name == "Люба"
    controls = driver.start(BLOGGLE, letters="stew qina herm dzol").hud.controls
    for place, letter in zip("stew", "ыеуц", strict=True):
        strike(place, letter, letter)
    driver.wait()
    assert controls.word_in_hand == "stew"


def test_a_name_shows_what_is_being_composed(driver, keyboard, mouse, monkeypatch):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    compose("ㅎ")  # on the menu, which turns the input method off
    driver.screen.open(NewPlayer(driver.app, "#ffffff"))
    driver.wait()
    compose("ㅎ")
    compose("한")
    driver.wait()
    entry = driver.screen
    assert isinstance(entry, NameEntry) and "한" in driver.text_shown()
    assert places[-1].topleft == driver.pixel(entry.field[:2])
    keyboard.type("\b\n")  # macOS passes on the keys that the input method uses
    assert driver.screen is entry and entry.shown == "한"
    post(pygame.TEXTINPUT, text="한")
    compose("별")
    mouse.choose("Done")
    assert driver.screen.name == "한별" and not driver.app.stage.input.keyboard.composition


def hold_backspace(driver, seconds):
    post(pygame.KEYDOWN, **BACKSPACE)
    for _ in range(round(seconds / 0.05)):
        driver.wait(0.05)
    post(pygame.KEYUP, **BACKSPACE)
    driver.wait(0.5)


def test_a_held_backspace_erases_text_and_never_leaves_a_screen(driver, keyboard):
    journal = JournalScreen(driver.app)
    entry = NameEntry(driver.app, "#ffffff", "", "Alexandra", print)
    driver.screen.open(journal)
    driver.wait()
    keyboard.type("stew")
    journal.open(entry)
    hold_backspace(driver, 0.2)
    assert entry.text == "Alexandr"
    hold_backspace(driver, 1.5)
    assert entry.text == "" and driver.screen is entry
    keyboard.back()
    journal.open(NewPlayer(driver.app, "#ffffff"))
    hold_backspace(driver, 1)
    assert driver.screen is journal and journal.search == "stew"
    hold_backspace(driver, 1)
    assert driver.screen is journal and journal.search == ""
    controls = driver.start(BLOGGLE, letters="stew qina herm dzol").hud.controls
    keyboard.type("stew")
    hold_backspace(driver, 1)
    assert controls.word_in_hand == ""
