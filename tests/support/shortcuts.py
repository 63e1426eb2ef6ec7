"""Work that one test may do for the next."""

from game.arcade.play.rival_play import medals_for

_medals = {}


def remembered_medals(game, options, opening):
    """They depend on the deal alone, and most tests meet the same few deals."""
    deal = game.id, *sorted(options.items()), opening
    if deal not in _medals:
        _medals[deal] = yield from medals_for(game, options, opening)
    yield  # it is still a job, which no screen can count on ending at once
    return _medals[deal]
