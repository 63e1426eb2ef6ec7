"""What a move scores. The preview and the score both come from here, so they cannot differ."""

from collections.abc import Iterable
from dataclasses import replace

from game.activities.run.charms import CHARMS
from game.activities.run.keepers import KEEPERS, Keeper
from game.activities.run.state import Held, Run
from game.activities.run.tally import Memory, Tally, value_of
from game.core.parts.sprint import Find
from game.core.rules import Scored, language_in


def keeper_in_play(run: Run) -> Keeper | None:
    return KEEPERS[run.keeper] if run.faces_keeper else None


def sleeping_slot(run: Run) -> int | None:
    keeper = keeper_in_play(run)
    return keeper.sends_to_sleep(len(run.charms)) if keeper and keeper.sends_to_sleep else None


def value_in_play(letter: str, run: Run) -> int:
    """What a tile shows and adds, under the keeper's twist."""
    keeper, usual = keeper_in_play(run), value_of(letter, run)
    if keeper and keeper.letter_value:
        return keeper.letter_value(letter in language_in(run).vowels, usual)
    return usual


def tally_of(find: Find, run: Run, memory: Memory) -> Tally:
    """The keeper acts first, and then the charms from left to right, unless the word is void."""
    tally = Tally(find, run, memory, [value_in_play(letter, run) for letter in find.word])
    keeper, asleep = keeper_in_play(run), sleeping_slot(run)
    if keeper and keeper.effect:
        keeper.effect.act(tally)
    for slot in range(len(run.charms)) if tally.mult else ():
        acting = _original(run, slot)
        if asleep not in (slot, acting) and (effect := CHARMS[run.charms[acting].id].effect):
            tally.slot, tally.acting = slot, acting
            effect.act(tally)
    return tally


def score_words(finds: Iterable[Find], run: Run, memory: Memory) -> tuple[Run, list[Tally]]:
    """Those of one move, each in turn."""
    tallies = []
    for find in finds:
        assert run.round is not None
        tallies.append(tally := tally_of(find, run, memory))
        scored = Scored(find.word, tally.points)
        run = replace(
            run,
            round=replace(run.round, score=run.round.score + scored.points, words=(*run.round.words, scored)),
            charms=tuple(
                Held(held.id, charge) for held, charge in zip(run.charms, tally.charges, strict=True)
            ),
            tickets=run.tickets + tally.tickets,
            total=run.total + scored.points,
            best=scored if scored.points > (run.best.points if run.best else 0) else run.best,
            last_word=find.word,
        )
    return run, tallies


def _original(run: Run, slot: int) -> int:
    """The slot whose effect this one has. A charm repeats only one further left, so the chain ends."""
    while (repeats := CHARMS[run.charms[slot].id].repeats) and 0 <= repeats(slot, len(run.charms)) < slot:
        slot = repeats(slot, len(run.charms))
    return slot
