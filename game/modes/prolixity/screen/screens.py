"""Prolixity's screens, tips and lesson."""

from game.core.options import in_language
from game.engine.geometry import Box
from game.engine.input.actions import Device
from game.i18n import N_, tr
from game.modes.prolixity import PROLIXITY
from game.modes.prolixity.rules import Spell, points_for, slots_for, tile_sum
from game.modes.prolixity.screen.hud import ProlixityHud
from game.modes.prolixity.screen.sketch import sketch
from game.modes.prolixity.screen.sprint_board import RackSprintBoard
from game.modes.prolixity.screen.table import SKINS
from game.modes.prolixity.screen.together.view import SharedRackView
from game.modes.prolixity.screen.view import RackView
from game.scenes.shell.cabinet import Exercise, Screens, Tip
from game.ui.tiles import LILAC, Diagram
from lexicon import Language

HOW = {
    Device.MOUSE: N_("Click the tiles of {word}, and then Submit."),
    Device.KEYBOARD: N_("Type {word}, and press {submit}."),
    Device.PAD: N_("Aim the stick at each tile of {word} and press {pick}. Then press {submit}."),
}


def _exercise(language: Language, word: str, heading: str, text: str) -> Exercise:
    state = PROLIXITY.rules.deal_letters(in_language({}, language), language.lessons[PROLIXITY.id].board)
    return Exercise(heading, text, state, Spell(slots_for(word, state.rack)), HOW, word)


def _exercises(language: Language) -> list[Exercise]:
    easy, golden = language.lessons[PROLIXITY.id].words
    return [
        _exercise(
            language,
            easy,
            tr("Spell a word"),
            tr("Tiles that you play are replaced. The rest stay for the next word."),
        ),
        _exercise(
            language,
            golden,
            tr("Go for gold"),
            tr("A word scores the sum of its tiles, times its length. Gold is worth 10."),
        ),
    ]


def _example(language: Language) -> str:
    return language.lessons[PROLIXITY.id].example


def _valued_word(language: Language) -> Diagram:
    values = dict(enumerate(language.rack_values[letter] for letter in _example(language)))
    skins = {cell: SKINS[value] for cell, value in values.items()}
    return Diagram((_example(language),), skins, corners={cell: str(value) for cell, value in values.items()})


def _working(language: Language) -> dict[str, object]:
    word = _example(language)
    return {"word": word.upper(), "sum": tile_sum(word, language), "points": points_for(word, language)}


def _endings(language: Language) -> list[str]:
    return [*dict.fromkeys([*language.endings.plurals, *language.endings.family])]


def _word_with_an_ending(language: Language) -> Diagram:
    stems = language.lessons["growing"].words
    forms = (stem + ending for ending in _endings(language) for stem in stems)
    return Diagram(
        (next(filter(language.lexicon.is_common, forms), stems[0]),), dict.fromkeys(range(3), LILAC)
    )


TIPS = (
    Tip(
        N_("Spell from the rack"),
        lambda language: Diagram((f" {_example(language)} ", "r...s"), dict.fromkeys((1, 2, 3), LILAC)),
        N_(
            "Play tiles to make a word of 3 to 10 letters. "
            "Points fill the level bar, but the medal above it is the goal."
        ),
    ),
    Tip(
        N_("Sum times length"),
        _valued_word,
        N_(
            "Tiles are worth 1, 5 or 10. Add them up, and multiply by the length: "
            "{word} is {sum} × 3 = {points}."
        ),
        _working,
    ),
    Tip(
        N_("Mind what you keep"),
        lambda language: Diagram((max(_endings(language), key=len).ljust(5, "."),), {}),
        N_(
            "Tiles that you do not use stay for the next word. Redraw costs 5%. "
            "Your total after 25 words is ranked, and the run goes on."
        ),
    ),
)

SCREENS = Screens(
    exercises=_exercises,
    tips=TIPS,
    shared_tips=(
        Tip(
            N_("Lock one word"),
            lambda language: Diagram((_example(language),), {}, plain=LILAC),
            N_("Everyone has the same rack, and locks one word from it before the time is up."),
        ),
        TIPS[1],
        Tip(
            N_("Be first"),
            _word_with_an_ending,
            N_("The first to lock a word owns it, with endings such as -{one} and -{other}."),
            lambda language: {"one": _endings(language)[0].upper(), "other": _endings(language)[-2].upper()},
            needs_company=True,
        ),
    ),
    view=RackView,
    shared_view=SharedRackView,
    hud=ProlixityHud,
    sprint_board=RackSprintBoard,
    sketch=sketch,
    headline=lambda session: tr("Game complete") if session.ranked_value else tr("Game over"),
    replay_box=Box(40, 124, 830, 452),
    lesson_box=Box(956, 96, 284, 556),
)
