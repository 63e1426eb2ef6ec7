"""The settings that hold for every game."""

from typing import Any

from game.core.options import LANGUAGE, Option, switch
from game.i18n import N_

_VOLUMES = {percent: N_("{value}%") if percent else N_("Off") for percent in range(0, 101, 10)}

FULLSCREEN = switch("fullscreen", N_("Fullscreen"), True, N_("F11 and Alt+Enter switch too."))
EFFECTS_VOLUME = Option("effects_volume", N_("Sound effects"), 80, _VOLUMES)
MUSIC_VOLUME = Option("music_volume", N_("Music"), 50, _VOLUMES)
RUMBLE = switch("rumble", N_("Controller rumble"), True)
UPRIGHT = switch(
    "upright_letters", N_("Upright letters"), False, N_("Cubes land with their letters the right way up.")
)
FAIR_DEALS = switch(
    "fair_deals", N_("Fair deals"), True, N_("New Board skips boards that are not worth playing.")
)
LARGE_TEXT = switch("larger_text", N_("Larger text"), False)
HIGH_CONTRAST = switch(
    "high_contrast", N_("High contrast"), False, N_("A black ground, white text and plain outlines.")
)
REDUCED_MOTION = switch(
    "reduced_motion", N_("Reduced motion"), False, N_("Nothing tumbles, flies or shakes, and no demo plays.")
)
PAD_SYMBOLS = Option(
    "pad_symbols",
    N_("Button symbols"),
    "auto",
    {"auto": N_("Automatic"), "xbox": "Xbox", "playstation": "PlayStation", "nintendo": "Nintendo"},
    N_("The symbols that prompts show for a controller."),
)
FAMILY = switch(
    "family", N_("Family words"), False, N_("Slurs and obscenities are refused, and score nothing.")
)
VERIFY_ONLINE = switch(
    "bloggle.verify_online",
    N_("Verify incorrect words on-line"),
    False,
    N_("Asks Wiktionary about a word or a meaning that we lack."),
)

SCREEN_LANGUAGE = Option("screens.language", N_("Screens"), LANGUAGE.default, LANGUAGE.choices)

LANGUAGES = (LANGUAGE, SCREEN_LANGUAGE)
GENERAL: tuple[Option[Any], ...] = (FULLSCREEN, EFFECTS_VOLUME, MUSIC_VOLUME, FAIR_DEALS)
FOR_WORDS: tuple[Option[Any], ...] = (FAMILY, VERIFY_ONLINE)
FOR_SIGHT: tuple[Option[Any], ...] = (LARGE_TEXT, HIGH_CONTRAST, REDUCED_MOTION, UPRIGHT)
FOR_CONTROLS: tuple[Option[Any], ...] = (RUMBLE, PAD_SYMBOLS)
