"""The word being built. Clicks, drags and typing all end up here, and share one submit."""

from game.core.rules import Refusal
from game.core.words.typed_letters import reached_by, readings
from game.i18n import N_
from game.modes.cubes.board import Path, paths_spelling, spell
from game.modes.cubes.rules import CUBE_USED, NOT_ADJACENT, SAME_CUBE, CubeRules
from lexicon import Language

MAX_LETTERS = 30


class Chain:
    def __init__(self, rules: CubeRules, faces: str, language: Language) -> None:
        self._language = language
        self._rules = rules
        self._faces = faces
        self.clear()

    @property
    def word(self) -> str:
        return spell(self._faces, self.path) + self.stray

    def clear(self) -> None:
        self.path: Path = ()
        # Typed letters that no chain can reach stay in view. Dropping them would submit another word.
        self.stray = ""
        self.refusal: Refusal | None = None  # a refused word stays shown until the next one begins
        self.is_typed = False
        self._just_typed_q = False

    def pick(self, cube: int) -> Refusal | None:
        if self.refusal:
            self.clear()
        if len(self.word) >= MAX_LETTERS:
            return Refusal(N_("Too long"))
        if refusal := self._rules.judge_chain(self._faces, (*self.path, cube)):
            return refusal
        self.path, self.stray, self.is_typed, self._just_typed_q = (*self.path, cube), "", False, False
        return None

    def type(self, letter: str) -> None:
        if self.refusal:
            self.clear()
        is_the_u_of_qu = letter == "u" and self._just_typed_q
        self.is_typed, self._just_typed_q = True, False
        if is_the_u_of_qu or len(self.word) >= MAX_LETTERS:
            return
        letters = "qu" if letter == "q" else letter
        path = None if self.stray else self._chain_for(letters)
        if path:
            self.path, self._just_typed_q = path, letter == "q"
        else:
            self.stray += letter

    def take_back(self) -> None:
        if self.stray:
            self.stray = self.stray[:-1]
        else:
            self.path = self.path[:-1]
        self.refusal, self._just_typed_q = None, False

    def why_stray(self) -> Refusal | None:
        """Why the typed letters are not a chain."""
        if not self.stray:
            return None
        letter = self.stray[0]
        if not any(each in self._faces for each in reached_by(letter, self._language)):
            return Refusal(N_("No {letter} on this board"), fields={"letter": letter.upper()})
        word = spell(self._faces, self.path) + letter
        if self._rules.variant.reuse and word[-2:] == letter * 2:
            return SAME_CUBE
        return CUBE_USED if self._find(word, may_reuse=True) else NOT_ADJACENT

    def _chain_for(self, letters: str) -> Path | None:
        """The path that is lit if it can go on, and otherwise any that can."""
        going_on = paths_spelling(self._faces, letters, self._rules.variant.reuse, self.path)
        return next(going_on, None) or self._find(self.word + letters)

    def _find(self, typed: str, may_reuse: bool = False) -> Path | None:
        """A plain letter takes a cube with an accent only if the word has no chain without it."""
        reuse = may_reuse or self._rules.variant.reuse
        words = readings(typed, self._faces, self._language)
        return next((path for word in words for path in paths_spelling(self._faces, word, reuse)), None)
