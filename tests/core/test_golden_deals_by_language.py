"""Board numbers keep their deals in every language. If one of these fails, mend the code or the data."""

from zlib import crc32

import pytest

from game.catalog import GAMES
from game.core.options import LANGUAGE
from lexicon.language import language

# How board 1 begins, or its targets, and a checksum of many deals and of the language's targets and values.
DEALS = {
    ("fr", "bloggle"): ("iqetyrenuaropfil", 2466176747),
    ("fr", "loggle"): ("haiindtjouaycpro", 3637855544),
    ("fr", "swap"): ("efamrreanulatgav", 3335469603),
    ("fr", "growing"): ("air ame arc ble ", 693527287),
    ("fr", "prolixity"): ("uuxveeonan", 1426077446),
    ("de", "bloggle"): ("osetvreläanumfeg", 3877141675),
    ("de", "loggle"): ("haeerhtksoaxdrne", 2714426655),
    ("de", "swap"): ("fgamsreanwmbthcx", 220159361),
    ("de", "growing"): ("abo alm amt arm ", 2901323896),
    ("de", "prolixity"): ("uuiteepnan", 984794272),
    ("es", "bloggle"): ("orazxmenuapsmbin", 3848950587),
    ("es", "loggle"): ("daiijgsgsrascroi", 1457820134),
    ("es", "swap"): ("eeamrpcanulaseau", 2860850953),
    ("es", "growing"): ("ajo ave cal dar ", 1927168953),
    ("es", "prolixity"): ("tuhoecosan", 266124807),
    ("nl", "bloggle"): ("kthrypepnapuifel", 3849690146),
    ("nl", "loggle"): ("hailedtlnuavlxro", 372537482),
    ("nl", "swap"): ("efamrreanvlatgbw", 355763326),
    ("nl", "growing"): ("arm bos bus gum ", 3665063339),
    ("nl", "prolixity"): ("uutdeeoman", 3083776289),
}


def in_print(game, code, number, **options):
    state = game.rules.deal({LANGUAGE.key: code, **options}, number)
    return " ".join([*game.rules.targets(state), game.rules.letters(state)])


def fingerprint(game, code):
    deals = [in_print(game, code, number) for number in (*range(1, 40), 999_999_999)]
    deals += [in_print(game, code, number, **{f"{game.id}.size": 5}) for number in range(1, 40)]
    words = language(code)
    facts = [
        *(words.targets(length) for length in range(3, 8)),
        sorted(words.rack_values.items()),
        sorted(words.swap_values.items()),
    ]
    return deals[0][:16], crc32(repr([deals, facts]).encode())


@pytest.mark.parametrize(("code", "game_id"), DEALS)
def test_deals_are_pinned(code, game_id):
    assert fingerprint(GAMES[game_id], code) == DEALS[code, game_id]
