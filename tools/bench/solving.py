"""The lexicon and the cube solver, against a plain Python trie of the same words."""

import tracemalloc
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import TypeAlias
from unittest.mock import patch

from game.core.jobs import finish
from game.modes.cubes import BLOGGLE_RULES
from game.modes.cubes.board import letters_on, touching
from game.modes.cubes.solver import find_words
from lexicon import ChunkedLexicon
from lexicon.language import ENGLISH, language
from tools.bench.row import Row

Trie: TypeAlias = dict[str, "Trie"]

BOARDS = [BLOGGLE_RULES.deal({}, number).faces for number in range(1, 1002)]
END = ""
REPEATS = 3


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


def solve(faces: str, lexicon: ChunkedLexicon) -> set[str]:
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


def side_by_side(boards: list[str], trie: Trie) -> tuple[float, float]:
    """Milliseconds a board, in turns so that a busy moment falls on both. Unpacking is counted."""
    lexicon, ours, theirs = ChunkedLexicon(language(ENGLISH)), 0.0, 0.0
    for faces in boards:
        start = perf_counter()
        found = solve(faces, lexicon)
        middle = perf_counter()
        expected = solve_with_trie(faces, trie)
        ours, theirs = ours + middle - start, theirs + perf_counter() - middle
        assert found == expected
    return 1000 * ours / len(boards), 1000 * theirs / len(boards)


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
    warm, trie_warm = side_by_side(further, build_trie(words))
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
        Row(
            "Further boards, time against the trie",
            warm / trie_warm,
            2,
            "×",
            f"{warm:.2f} / {trie_warm:.2f} ms",
        ),
        Row(
            "Further boards, memory against the trie",
            size / trie_size,
            0.25,
            "×",
            f"{size:.1f} / {trie_size:.1f} MB",
        ),
    ]
