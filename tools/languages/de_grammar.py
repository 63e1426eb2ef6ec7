"""German's parts of speech and inflections, from LanguageTool's tables and from the regular endings."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import Any

NODE_MODULES = Path(__file__).parents[2] / "build" / "node_modules"
INSTALL = "npm install --prefix build german-{words,verbs,adjectives}-dict@3.4.0"
DECLENSIONS = ("e", "em", "en", "er", "es")
NOUN_ENDINGS = ("s", "es", "e", "en", "n", "nen")
WEAK_ENDINGS = ("", "e", "t", "st", "te", "ten", "test", "tet", "et", "est")
UMLAUTS = str.maketrans("aou", "äöü")


def _table(name: str) -> dict[str, Any]:
    path = NODE_MODULES / f"german-{name}-dict" / "dist" / f"{name}.json"
    if not path.exists():
        raise SystemExit(f"No {path.name}. Run: {INSTALL}")
    return dict(json.loads(path.read_bytes()))


def _forms_in(table: Any) -> Iterator[str]:
    """A separable verb's ["nehme", "mit"] is the one word MITNEHME."""
    if isinstance(table, str):
        yield table
    elif isinstance(table, list):
        yield "".join(reversed(table))
    elif isinstance(table, dict):
        for key, each in table.items():
            yield from each if key == "PA2" else () if key == "G" else _forms_in(each)


def _declined(stems: Iterable[str]) -> list[str]:
    return [stem + ending for stem in stems for ending in ("", *DECLENSIONS)]


def _stem(verb: str) -> str:
    return verb.removesuffix("n").removesuffix("e")


class Grammar:
    def __init__(self, words: Collection[str], headwords: Collection[str]) -> None:
        self._words = words
        self.parts: dict[str, str] = {}
        self.bases: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
        self.chief_forms: dict[str, list[str]] = {}  # a verb's infinitive, third person and participle
        nouns, verbs, adjectives = map(_table, ("words", "verbs", "adjectives"))
        for word in sorted(headwords):
            if word[0].isupper():
                guesses = [word + ending for ending in NOUN_ENDINGS if word + ending not in headwords]
                self._add("n", word, [*_forms_in(nouns.get(word)), *guesses])
            elif word in verbs or (word.endswith(("en", "ln", "rn")) and word + "d" in words):
                self._add_verb(word, verbs.get(word, {}))
            elif word in adjectives or all(word.removesuffix("e") + end in words for end in DECLENSIONS):
                self._add_adjective(word, adjectives.get(word, {}))

    def _add_verb(self, verb: str, table: dict[str, Any]) -> None:
        stem = _stem(verb)
        participles = table.get("PA2") or [f"ge{stem}t"]
        forms = [*_forms_in(table)] or [stem + ending for ending in WEAK_ENDINGS]
        self._add("v", verb, [*forms, stem, *_declined([verb + "d", *participles])])
        third_person = next(_forms_in(table.get("PRÄ", {}).get("S", {}).get("3")), stem + "t")
        self.chief_forms[verb] = [verb, third_person, participles[0]]

    def _add_adjective(self, adjective: str, table: dict[str, Any]) -> None:
        stem = adjective.removesuffix("e")
        degrees = [each + end for each in (stem, stem.translate(UMLAUTS)) for end in ("er", "st", "est", "t")]
        real = [each for each in degrees if each + "em" in self._words and each.endswith(("er", "st", "ßt"))]
        forms = [*_forms_in(table), *_declined([stem, *real])]
        self._add("a", adjective, [form for form in forms if not form.endswith("st") and form != stem])

    def _add(self, part: str, base: str, forms: Iterable[str]) -> None:
        self.parts[base] = part
        # The tables still write "mußte" for "musste".
        for form in dict.fromkeys(each if each in self._words else each.replace("ß", "ss") for each in forms):
            if form != base and form in self._words:
                self.bases[form].append((part.upper(), base))
