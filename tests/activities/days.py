"""Playing dailies on chosen dates."""

from datetime import date, datetime

from game.activities.daily.rules import daily_game
from game.core.jobs import finish


def set_clock(arcade, moment):
    arcade.dealer.now = datetime.fromisoformat(moment).timestamp


def begin(arcade, game, day=None):
    day = date.fromisoformat(day) if day else arcade.dealer.today
    return finish(daily_game(arcade.dealer, arcade.dailies, game, arcade.roster.player, day))
