"""The lexicon and the cube solver, against a plain Python trie of the same words."""

import tracemalloc
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import TypeAlias
from unittest.mock import patch

from game.core.jobs import finish
from game.modes.cubes import BLOGGLE_RULES
from game.modes.cubes.board import letters_on, touching
from game.modes.cubes.solver import find_words
from game.storage.my_words import FILE_NAME, open_lexicon
from lexicon import ChunkedLexicon, Lexicon
from lexicon.language import ENGLISH, language
from tools.bench.row import Row

Trie: TypeAlias = dict[str, "Trie"]

BOARDS = [BLOGGLE_RULES.deal({}, number).faces for number in range(1, 1002)]
END = ""
REPEATS = 3
ADDED, BANNED = 2000, 20_000


def build_trie(words: list[str]) -> Trie:
    root: Trie = {}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node[END] = root
    return root


def solve_with_trie(faces: str, root: Trie) -> set[str]:
    found, neighbours, letters = set(), touching(faces), [*map(letters_on, faces)]

    def walk(cube: int, node: Trie, prefix: str, used: int) -> None:
        for letter in letters[cube]:
            if letter not in node:
                return
            node = node[letter]
        prefix += letters[cube]
        if END in node:
            found.add(prefix)
        for following in neighbours[cube]:
            if not used >> following & 1:
                walk(following, node, prefix, used | 1 << following)

    for cube in range(len(faces)):
        walk(cube, root, "", 1 << cube)
    return found


def solve(faces: str, lexicon: Lexicon) -> set[str]:
    return finish(find_words(faces, lexicon, reuse=False))


def milliseconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(REPEATS):
        start = perf_counter()
        kept = work()  # so that freeing it is not timed
        times.append(1000 * (perf_counter() - start))
        del kept
    return median(times)


def megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def side_by_side(boards: list[str], lexicon: Lexicon, trie: Trie) -> tuple[float, float]:
    """Milliseconds a board, in turns so that a busy moment falls on both. Unpacking is counted."""
    ours, theirs = 0.0, 0.0
    for faces in boards:
        start = perf_counter()
        found = solve(faces, lexicon)
        middle = perf_counter()
        expected = solve_with_trie(faces, trie)
        ours, theirs = ours + middle - start, theirs + perf_counter() - middle
        assert found == expected
    return 1000 * ours / len(boards), 1000 * theirs / len(boards)


def further_boards(what: str, lexicon: Lexicon, words: list[str]) -> Row:
    ours, theirs = side_by_side(BOARDS[1:], lexicon, build_trie(words))
    return Row(what, ours / theirs, 1.5, "×", f"{ours:.2f} / {theirs:.2f} ms")


def players_list(words: list[str]) -> tuple[Lexicon, list[str]]:
    """Opened as the game opens it, from a list and a word file. It comes with the words that then count."""
    changed = Random(1).sample(words, ADDED + BANNED)
    added, banned = changed[:ADDED], changed[ADDED:]
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "list.txt").write_text("\n".join(sorted({*words} - {*added})))
        (folder / FILE_NAME).write_text("\n".join([*added, *(f"-{word}" for word in banned)]))
        lexicon, _ = open_lexicon(folder, folder / "list.txt")
    return lexicon, sorted({*words} - {*banned})


def against_a_trie() -> list[Row]:
    first, *further = BOARDS
    words, lexicon = ChunkedLexicon(language(ENGLISH)).starting_with(""), ChunkedLexicon(language(ENGLISH))

    def solve_all(lexicon: ChunkedLexicon) -> list[int]:
        return [len(solve(faces, lexicon)) for faces in further]

    def trie_from_cold() -> Trie:
        trie = build_trie(words)
        solve_with_trie(first, trie)
        return trie

    opening = milliseconds(lambda: "exempt" in ChunkedLexicon(language(ENGLISH)))
    with patch.object(Path, "read_bytes", autospec=True, side_effect=Path.read_bytes) as read:
        assert "exempt" in lexicon
    chunks = read.call_count
    cold, trie_cold = (
        milliseconds(lambda: solve(first, ChunkedLexicon(language(ENGLISH)))),
        milliseconds(trie_from_cold),
    )
    size, trie_size = (
        megabytes(lambda: solve_all(ChunkedLexicon(language(ENGLISH)))),
        megabytes(lambda: build_trie(words)),
    )
    return [
        Row("Opening the lexicon and checking a word", opening, 5, " ms"),
        Row("Chunks read for that", chunks, 1, ""),
        Row(
            "A first board, faster than a trie by",
            trie_cold / cold,
            20,
            "×",
            f"{trie_cold:.0f} / {cold:.1f} ms",
            True,
        ),
        further_boards("Further boards, time against the trie", ChunkedLexicon(language(ENGLISH)), words),
        further_boards("The same with `--words`, 2,000 added words and 20,000 bans", *players_list(words)),
        Row(
            "Further boards, memory against the trie",
            size / trie_size,
            0.25,
            "×",
            f"{size:.1f} / {trie_size:.1f} MB",
        ),
    ]
