"""Which words a word could be a regular form of, by English spelling."""

import re
from collections.abc import Iterator

# The parts of speech, what the word must end in, and what its base has in place of that.
_RULES = (
    ("nv", r"(?<![sxz])(?<!sh)(?<![^aeiou]y)s", ""),
    ("nv", r"(?:(?<=[sxzo])|(?<=[cs]h))es", ""),
    ("nv", r"ies", "y"),
    ("n", r"(?<=...)men", "man"),
    ("v", r"ed|ing", "e"),
    ("v", r"ied", "y"),
    ("v", r"ying", "ie"),
    ("a", r"er|est", "e"),
    ("a", r"ier|iest", "y"),
)
_ONE_SHORT_SYLLABLE = re.compile("(?:qu|[^aeiou])*[aeiou][^aeiouwxy]")


def regular_bases(word: str) -> Iterator[tuple[str, str]]:
    """Each part of speech and base, the likeliest first."""
    for parts, ending, stem in _RULES:
        if match := re.fullmatch(f"(.+?)(?:{ending})", word):
            yield from ((part, match[1] + stem) for part in parts)
    for part, ending in (("v", "ed|ing"), ("a", "er|est")):
        if match := re.fullmatch(f"(.+)(?:{ending})", word):
            root = match[1]
            if not _ONE_SHORT_SYLLABLE.fullmatch(root):  # HOPED is not from HOP, which makes HOPPED
                yield part, root
            if re.search(r"[aeiou]([^aeiou])\1$", root):
                yield part, root[:-1]
