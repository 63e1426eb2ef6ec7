"""A short sense for each French headword. The extract names no parts of speech, so the wording must tell."""

import re
from collections import defaultdict
from collections.abc import Iterable

from tools.languages.french.sources import Reading

LONGEST_GLOSS, SHORTEST_CUT = 76, 24
_LABEL = re.compile(r"\s*\([^()]*\)")
# The extract leaves a gap wherever Wiktionary had a template.
_BROKEN = re.compile(
    r"^[^A-ZÀ-ÜŒ]| [,.]|[{}\[\]<>=|]|\b(?:de|du|le|la|les|un|une|à|et|ou|en|des)$|’ |[’,:]$"
    r"|\b(?:du|de|le|la|des|les) (?:ou|et|de|du|qui)\b"
)
_USELESS = re.compile(
    r"personne du (singulier|pluriel) d|^(Pluriel|Féminin|Masculin|Participe|Définition manq"
    r"|Selon la norme|Variante|Synonyme de$)|[Bb]lason|héraldi"
)
_CRUDE = re.compile(
    r"sexu|pénis|vagin|prostitu|coït|érecti|testicul|\bsexe\b|vulve|insult|injur|sperme|sodom", re.I
)
_LIKE_AN_ADJECTIVE = re.compile(
    r"(Qui|Relati[fv]|Se dit|Qualifie|Dont|Que|Qu’|Où|D’une?|De|Du|En|Sans"
    r"|Très|Propre|Digne|Plein|Dépourvu|À)\b"
)
_LIKE_AN_ADVERB = re.compile(
    r"(D’une|De|En|Avec|Sans|À|Au|Dans|Par|Marque|Indique|Exprime)\b|\w+ement( ;|,|$)"
)
_BEFORE_A_VERB = re.compile(r"^(Se |S’|Ne pas |Ne plus |Ne |N’|En |Y )")


def _shortened(gloss: str) -> str:
    """Its first sentence, cut at a pause if that is too long for a line."""
    text = re.split(r"(?<=\w\w)\. ", _LABEL.sub("", gloss).replace("'", "’").strip())[0].rstrip(". ")
    text = " ".join(text.split()).replace(",,", ",").rstrip(" ;")
    if len(text) > LONGEST_GLOSS:
        start = text[:LONGEST_GLOSS]
        for pause in (
            " ; | : ",
            ", (?=qui|dont|en |souvent|généralement|notamment|surtout)",
            " et qui ",
            ", ",
            " (?=qui |dont |et |ou |pour |avec |dans )",
        ):
            if cuts := [found.start() for found in re.finditer(pause, start) if found.start() > SHORTEST_CUT]:
                return start[: cuts[-1]].rstrip(",")
        return start.rpartition(" ")[0].rstrip(",") + "…"
    return text


class Senses:
    def __init__(self, readings: Iterable[Reading], glosses: dict[str, list[str]]) -> None:
        self._glosses = glosses
        self._parts: dict[str, set[str]] = defaultdict(set)
        for _, base, part in readings:
            self._parts[base].add(part)

    def first(self, base: str, part: str) -> str:
        """The first clean sense that reads like that part of speech, or ""."""
        for gloss in map(_shortened, self._glosses.get(base, ())):
            is_fit = len(gloss) > 3 and not any(each.search(gloss) for each in (_BROKEN, _USELESS, _CRUDE))
            if is_fit and self._reads_like(gloss, base, part):
                return gloss[0].lower() + gloss[1:]
        return ""

    def _reads_like(self, gloss: str, base: str, part: str) -> bool:
        parts = self._parts[base]
        if parts == {part}:
            return part != "n" or not gloss.startswith(("Qui ", "Relatif ", "Qualifi"))
        opening = re.split(r"[ ,;]", _BEFORE_A_VERB.sub("", gloss))[0].lower()
        opens_as = self._parts.get(opening, set())
        if "v" in parts and "v" in opens_as:
            return part == "v"
        if "a" in parts and (_LIKE_AN_ADJECTIVE.match(gloss) or opens_as == {"a"}):
            return part == "a"
        if "r" in parts and _LIKE_AN_ADVERB.match(gloss):
            return part == "r"
        return part == next((each for each in "nawr" if each in parts), "v")
