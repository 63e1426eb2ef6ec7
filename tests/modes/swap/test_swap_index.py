"""The index and the ceilings give just what plain searches would."""

import tracemalloc
from dataclasses import replace
from itertools import permutations
from random import Random
from unittest.mock import patch

import pytest

from game.core.jobs import finish
from game.core.words.lines import every_line, spells
from game.core.words.patterns import PatternIndex, index_for
from game.modes.swap import SWAP
from game.modes.swap.board import SIZE, swapped, worth
from game.modes.swap.ceilings import ceilings_on
from game.modes.swap.finder import Finder, Vocabulary, finder_for, warm_up
from lexicon import AmendedLexicon, ChunkedLexicon, LexiconError, ListLexicon, shipped
from lexicon.language import language


def test_a_line_reads_the_same_before_and_after_the_warm_up():
    dice, letters = Random(1), "an\xf1o"
    words = {"".join(dice.choices(letters, k=dice.randint(2, 11))) for _ in range(3000)}
    added, banned = dice.sample(sorted(words), 300), dice.sample(sorted(words), 300)
    lexicon = AmendedLexicon(ListLexicon(words - {*added}, language("es").lexicon), added, banned)
    lines = ["".join(dice.sample([*dice.choices(letters, k=8), *"??"], SIZE)) for _ in range(25)]
    before = [*map(Finder(lexicon, bool).in_line, lines)]
    finish(warm_up(lexicon))
    assert before == [*map(Finder(lexicon, bool).in_line, lines)]
    line, counting = lines[0], words - {*banned}
    assert {*before[0]} == {
        (at, word)
        for at in range(SIZE)
        for word in counting
        if len(word) > 2 and spells(line[at:][: len(word)], word)
    }


def test_ceilings_are_the_best_words_through_each_position():
    lexicon, state = shipped(), SWAP.rules.deal({}, 3)
    state = replace(state, letters="st?t?onary" + state.letters[SIZE:].replace("?", "e"), red=(3, 14, 25))
    ceilings, finder = (
        finish(ceilings_on(state.letters, state.free, lexicon)),
        finder_for(lexicon, Vocabulary.COMMON),
    )

    def best(line, at):
        spans = [(start, start + len(word)) for start, word in finder.in_line(line)]
        return max((worth(line[a:b], lexicon.language) for a, b in spans if a <= at < b), default=0)

    for run, found in [*zip(every_line(SIZE), ceilings, strict=True)][::5]:
        line, free = run.read(state.letters), [at for at, cell in enumerate(run.cells) if cell in state.free]
        for one, other in permutations(free, 2):
            assert found.swapping.get((one, other), 0) == best(swapped(line, (one, other)), one)
        for at in free:
            assert all(
                found.taking[at][each] == best(line[:at] + each + line[at + 1 :], at) for each in "esq"
            )


def test_amendments_change_their_own_index_and_read_no_chunk_again():
    finish(warm_up(shipped()))
    mine = AmendedLexicon(shipped(), ["zebrx", "zebra"], ["zebus"])
    with patch.object(ChunkedLexicon, "scan") as scan:
        finish(warm_up(mine))
    assert not scan.called
    mine.ban("zebra")
    finish(warm_up(mine))
    assert [word for at, word in finder_for(mine, Vocabulary.ALL).in_line("zebr?") if not at] == ["zebrx"]
    assert not index_for(mine).fitting("zebr?") and index_for(shipped()).fitting("zebr?") == ["zebra"]
    letters = "zebrq".ljust(SIZE * SIZE, "q")
    ours, theirs = (finish(ceilings_on(letters, [4], each))[0].taking[4]["a"] for each in (mine, shipped()))
    assert ours < theirs == worth("zebra", mine.language)


def test_an_index_is_small_and_goes_on_where_an_abandoned_job_stopped():
    index = PatternIndex(ChunkedLexicon(shipped().language, shipped().language.folder / "frozen"))
    tracemalloc.start()
    for _ in zip(range(50), index.fill(), strict=False):
        pass
    finish(index.fill())
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert index.fitting("?ebra") == ["zebra"] and index.fitting("ab?ut") == ["about"]
    assert size < 2_500_000


def test_a_damaged_chunk_is_named_each_time(tmp_path):
    (tmp_path / "index.txt").write_text("a")
    index = PatternIndex(ChunkedLexicon(shipped().language, tmp_path))
    for _ in range(2):
        with pytest.raises(LexiconError, match=r"000\.bin"):
            finish(index.fill())
