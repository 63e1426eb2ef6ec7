from contextlib import suppress
from copy import copy
from dataclasses import replace

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import cli, launch
from game.arcade.sharing.challenge import (
    ALPHABET,
    IMPOSSIBLE,
    MISTYPED,
    NEWER,
    Challenge,
    CodeError,
    read_code,
    sealed,
    write_code,
)
from game.catalog import GAMES
from game.core.options import Option, departures
from game.engine.input import clipboard
from game.modes.prolixity import PROLIXITY
from game.scenes.dialogs.code_entry import CodeEntry
from tests.support.program import lexicade

CATALOG = [*GAMES.values()]
# Codes that people have sent each other must keep their meaning.
PINNED = {
    "1004-1001-F2N4-AK0": ("bloggle", {"bloggle.size": 5, "bloggle.clock": "race"}),
    "110G-C001-F2N4-AHG": ("loggle", {"loggle.minutes": 5, "loggle.long_words": True, "loggle.shortest": 4}),
    "1200-1001-F2N4-ANF": ("swap", {"swap.variant": "all_red"}),
    "1300-A001-F2N4-A03": ("growing", {"growing.difficulty": "hard", "growing.quick": True}),
    "1400-1001-F2N4-AWW": ("prolixity", {"prolixity.quick": True}),
}
CODE = next(iter(PINNED))


@st.composite
def challenges(draw):
    game = draw(st.sampled_from(CATALOG))
    chosen = {option.key: draw(st.sampled_from([*option.choices])) for option in game.rules.options}
    number, score = draw(st.integers(1, 999_999_999)), draw(st.integers(0, 10**12))
    return Challenge(game, departures(game.rules.options, chosen), number, score)


def problem_with(code):
    with pytest.raises(CodeError) as error:
        read_code(code, CATALOG)
    return str(error.value)


@pytest.mark.parametrize("code", PINNED)
def test_codes_are_pinned(code):
    game, options = PINNED[code]
    assert read_code(code, CATALOG) == Challenge(GAMES[game], options, 48213, 138)


@given(challenges())
def test_a_code_survives_case_spaces_dashes_lookalikes_and_a_whole_message(challenge):
    code = write_code(challenge, CATALOG)
    spellings = (
        code,
        code.lower().replace("-", ""),
        " ".join(code) + "\n",
        code.replace("-", " – ").replace("0", "O").replace("1", "l"),
        f"Lexicade daily, 2027-03-14\nLoggle: 9 points. Beat it: {code}",
    )
    assert [read_code(each, CATALOG) for each in spellings] == [challenge] * len(spellings)


@pytest.mark.parametrize("code", PINNED)
def test_every_wrong_character_and_every_swap_of_neighbours_is_named_as_mistyped(code):
    code = code.replace("-", "")
    typos = {code[:at] + wrong + code[at + 1 :] for at in range(len(code)) for wrong in ALPHABET}
    typos |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(len(code) - 1)}
    typos |= {code[:at] + code[at + 1 :] for at in range(len(code))}
    assert set(map(problem_with, typos - {code})) == {MISTYPED}


@pytest.mark.parametrize(
    "body",
    ["300000000011", "1Z0000000011", "100070000011", "14Z000000011"],
    ids=["format", "game", "choice", "option"],
)
def test_a_code_from_a_newer_version_is_named_as_such(body):
    assert problem_with(sealed(body)) == NEWER


@given(
    st.text()
    | st.text(ALPHABET, min_size=12, max_size=22).map(sealed)
    | st.from_regex("[12][0124]{11,20}", fullmatch=True).map(sealed)
)
def test_any_text_is_a_playable_deal_or_a_clear_error(text):
    with suppress(CodeError):
        challenge = read_code(text, CATALOG)
        assert not challenge.game.rules.is_over(
            challenge.game.rules.deal(challenge.options, challenge.number)
        )


def test_an_absurd_score_is_refused():
    assert problem_with("1000-0000-0051-0000-0000-08G") == IMPOSSIBLE


@pytest.mark.parametrize(
    ("chosen", "start"), [({}, "11000"), ({"later": 1}, "2170000001"), ({"later": 11}, "217000000B")]
)
def test_the_second_version_is_used_only_when_the_first_cannot_hold_the_deal(chosen, start):
    rules = copy(GAMES["loggle"].rules)
    rules.options += (Option("later", "A seventh option", 0, dict.fromkeys(range(12), "")),)
    catalog = [CATALOG[0], replace(GAMES["loggle"], rules=rules)]
    code = write_code(challenge := Challenge(catalog[1], chosen, 48213, 138), catalog)
    assert code.replace("-", "").startswith(start) and read_code(code, catalog) == challenge
    assert not chosen or problem_with(code) == NEWER


def test_a_code_on_the_command_line_goes_straight_into_its_challenge(folder, monkeypatch):
    opened = []
    monkeypatch.setattr(launch.safety_net, "run", lambda app, loop, folder: opened.append(first_screen(loop)))
    cli.main(["--code", CODE.lower(), "--data-dir", str(folder), "--windowed", "640x400"])
    assert [(each.session.number, each.session.to_beat) for each in opened] == [(48213, 138)]
    result = lexicade("--code", CODE[:-1], "--data-dir", folder)
    assert (result.returncode, result.stderr) == (2, f"lexicade: argument --code: {MISTYPED}\n")


def first_screen(loop):
    loop.stage.stack.commit()
    return loop.stage.stack.top


def test_one_device_alone_keys_in_a_code_and_has_its_score_to_beat(driver, hand):
    hand.choose("Challenge code")
    hand.enter(CODE.replace("-", ""))
    assert (driver.session.number, len(driver.session.state.faces)) == (48213, 25)
    assert driver.screen.hud.host.goal().text == "The challenge: 138"


def test_a_shared_result_can_be_pasted_back(driver, mouse, keyboard):
    played = driver.start(PROLIXITY, number=77).session
    mouse.play(driver.bot_attempt())
    mouse.choose("pause", "End game", "End game")
    driver.wait(2)
    mouse.choose("Share", "Done", "Menu", "Challenge code")
    keyboard.tap(pygame.K_v, pygame.KMOD_LCTRL)
    keyboard.enter("")
    assert (driver.session.opening, driver.session.to_beat) == (played.opening, played.score)


def test_a_mistyped_code_stays_to_be_mended(driver, mouse):
    clipboard.put(CODE[:-1] + "Z")
    mouse.choose("Challenge code", "Paste", "Done")
    assert isinstance(driver.screen, CodeEntry) and MISTYPED in driver.text_shown()
    mouse.choose("Erase", CODE[-1], "Done")
    assert driver.session.number == 48213
