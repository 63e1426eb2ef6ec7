from game.activities.versus.devices import device_name
from game.activities.versus.rules import Party
from game.catalog import GAMES
from game.core.parts.contest import Handicap
from game.engine.input.actions import KEYBOARD, MOUSE, Button
from game.ui.prompts import symbol_for
from game.ui.widgets.widget import Target
from tests.support.hands import Mouse
from tests.support.inspection import misfits


def pick(hand, widget):
    if not isinstance(hand, Mouse):
        hand.next_panel()  # so that its cursor is the one that the driver follows
    hand.pick(Target(widget, widget.box))


def pick_id(hand, id):
    pick(hand, next(widget for widget in hand.driver.screen.widgets if widget.id == id))


def panel(lobby, seat):
    return [*lobby.panels.values()][seat]


def devices(lobby):
    return [device_name(lobby.stage, chair.source) for chair in lobby.lineup.chairs]


def test_two_pads_start_with_one_press_each(driver, pads, open_lobby, started):
    open_lobby(pads[0])
    pads[1].tap("A")
    pads[0].tap("START")
    [sitting] = started
    host, guest = sitting.party.entrants
    assert host.player == driver.app.roster.id_of(driver.app.roster.player)
    assert not guest.player and not guest.rival
    assert [device_name(driver.app.stage, each) for each in sitting.sources] == [
        "Controller 1",
        "Controller 2",
    ]


def test_alone_one_press_starts_against_a_rival(hand, open_lobby, started):
    open_lobby(hand)
    {"Mouse": lambda: hand.choose("Start"), "Keyboard": lambda: hand.type("\n"), "Pad": hand.pause}[
        type(hand).__name__
    ]()
    assert [entrant.rival_id for entrant in started[0].party.entrants] == ["", "rabbit"]


def test_four_pads_choose_at_once_and_never_share_a_player_or_a_face(driver, pads, open_lobby, monkeypatch):
    for name in ("Ann", "Bob"):
        driver.app.roster.change_player(name, "cat")
    lobby, rumbled = open_lobby(pads[0]), []
    monkeypatch.setattr(lobby.stage.input.pads, "rumble", lambda pad, *_: rumbled.append(pad))
    for pad in pads[1:]:
        pad.tap("A")
    chairs = lobby.lineup.chairs
    assert devices(lobby) == [f"Controller {number}" for number in (1, 2, 3, 4)]
    assert rumbled == [chair.source.pad for chair in chairs[1:]]
    assert [symbol_for(Button.PICK, each.source, lobby.stage.input).name for each in chairs[1:3]] == [
        "A",
        "Cross",
    ]
    seen = set()
    for _ in range(14):
        for pad in pads[1:]:
            pad.step(1, 0)
            names = [chair.entrant.name for chair in chairs]
            assert len({*names}) == len({chair.entrant.face for chair in chairs}) == 4
            assert names[0] == "Bob"
            seen |= {*names}
    assert "Ann" in seen
    assert not misfits(driver)


def test_no_device_can_reach_another_persons_seat(pads, mouse, open_lobby):
    lobby = open_lobby(pads[0])
    pads[1].tap("A")
    mouse.click(panel(lobby, 0).multiplier.more.centre)
    assert lobby.lineup.chairs[2].source == MOUSE
    theirs = panel(lobby, 0)
    before = theirs.chair.entrant
    mouse.click(*(widget.box.centre for widget in theirs.widgets))
    for move in ((0, 1), (-1, 0), (0, -1), (0, -1), (-1, 0), (0, 1), (1, 0)) * 3:
        pads[1].step(*move)
        assert lobby.cursor_group.focus not in theirs.widgets
    assert lobby.lineup.chairs[0].entrant == before


def test_one_device_sets_up_a_cup_with_rivals_and_it_is_remembered(driver, hand, open_lobby, started):
    lobby = open_lobby(hand)
    for id in ("cup", "add", "add"):
        pick_id(hand, id)
    pick(hand, panel(lobby, 1).leave)
    for widget in (panel(lobby, 1).portrait, panel(lobby, 1).shortest, panel(lobby, 0).multiplier):
        pick(hand, widget)
    pick_id(hand, "start")
    party = started[0].party
    assert party.games == tuple(GAMES)
    assert [(each.rival_id, each.handicap) for each in party.entrants] == [
        ("", Handicap(3, 2)),
        ("rabbit", Handicap(4, 1)),
    ]
    open_lobby(hand)
    pick_id(hand, "start")
    assert started[1].party == party
    assert len([*driver.app.saves.unfinished(Party)]) == 2


def test_one_device_seats_everyone_to_pass_the_pad(hand, open_lobby, started):
    lobby = open_lobby(hand)
    for id in ("add", "passed", "add", "strikes-out"):
        pick_id(hand, id)
    pick(hand, panel(lobby, 2).multiplier)
    pick_id(hand, "start")
    party = started[0].party
    assert party.is_passed and party.strikes_out
    assert [(each.rival, each.handicap.multiplier) for each in party.entrants] == [
        (None, 1),
        (None, 1),
        (None, 2),
    ]
    assert started[0].sources == [None] * 3
    lobby = open_lobby(hand)
    assert lobby.lineup.party("en") == party
    pick_id(hand, "together")
    assert len(lobby.lineup.chairs) == 1


def test_back_and_unplugging_give_up_a_seat_and_the_last_one_out_closes_the_lobby(
    driver, pads, keyboard, open_lobby
):
    lobby = open_lobby(pads[0])
    for hand in (pads[1], keyboard, pads[3], pads[2]):
        hand.confirm()
    assert devices(lobby) == ["Controller 1", "Controller 2", "Keyboard", "Controller 4"]
    keyboard.back()
    pads[1].tap("B", "B")
    pads[3].unplug()
    assert devices(lobby) == ["Controller 1"]
    assert driver.screen is lobby
    pads[0].back()
    assert driver.screen is not lobby


def test_a_person_takes_a_rivals_seat_when_the_table_is_full(mouse, keyboard, open_lobby):
    lobby = open_lobby(mouse)
    mouse.choose(*["Add a rival"] * 3)
    keyboard.type("j")
    assert [chair.source for chair in lobby.lineup.chairs] == [MOUSE, None, None, KEYBOARD]


def test_the_same_seats_come_back_after_a_match(pads, keyboard, open_lobby, started):
    lobby = open_lobby(pads[0])
    keyboard.confirm()
    pads[2].tap("A", "DPAD_DOWN", "DPAD_RIGHT")
    pick_id(keyboard, "add")
    pick_id(pads[2], "swap")
    before = devices(lobby)
    pads[2].tap("START")
    lobby = open_lobby(keyboard, previous=started[0])
    assert (lobby.lineup.party("en"), devices(lobby)) == (started[0].party, before)


def test_an_unfinished_party_is_continued_or_abandoned_on_confirmation(driver, pad, open_lobby, started):
    open_lobby(pad)
    pad.tap("START")
    open_lobby(pad)
    assert "Continue BLoggle Player, The Rabbit" in driver.text_shown()
    pick_id(pad, "continue")
    driver.wait()
    assert started[1].save.id == started[0].save.id
    open_lobby(pad)
    pad.choose("Saved…", "Abandon", "Cancel")
    assert [*driver.app.saves.unfinished(Party)]
    pad.choose("Saved…", "Abandon", "Abandon")
    assert not [*driver.app.saves.unfinished(Party)]
    assert "Continue" not in driver.text_shown()
