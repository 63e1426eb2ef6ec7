"""Look-ups that never hold up a frame, and never ask more often than Wiktionary allows."""

import re
import time
from collections import deque
from collections.abc import Callable
from textwrap import shorten
from threading import Thread

from game.i18n import tr
from game.online.answers import TIMEOUT_SECONDS, Answer, Reply, Unchecked
from game.storage.my_words import MyWords
from lexicon import Language, shipped
from lexicon.definitions import Sense

REQUESTS_PER_MINUTE = 9  # Wikimedia allows 10 to a client that names no contact
SENSES_KEPT = 3
LONGEST_GLOSS = 240

_CRUDE = re.compile(r"\b(vulgar|offensive|derogatory|pejorative|slur|slang|sex|drug)", re.IGNORECASE)


def _fit_to_show(senses: list[Sense]) -> list[Sense]:
    """Wiktionary is written for adults, and records every use of a word. Its glosses are English."""
    return [
        Sense(part, shorten(gloss, LONGEST_GLOSS, placeholder="…"))
        for part, gloss in senses
        if not _CRUDE.search(gloss) and all(map(shipped().is_polite, re.findall("[a-z]{3,}", gloss.lower())))
    ][:SENSES_KEPT]


class _Request(Thread):
    def __init__(
        self, word: str, language: Language, may_ask_again: Callable[[], bool], deadline: float
    ) -> None:
        super().__init__(daemon=True)
        self._question = (word, language, may_ask_again)
        self.deadline = deadline
        self.answer: Reply | None = None

    def run(self) -> None:
        from game.online.wiktionary import look_up  # TLS is slow to import, and most players never need it

        self.answer = look_up(*self._question)


class Verifier:
    def __init__(self, my_words: MyWords, now: Callable[[], float] = time.monotonic) -> None:
        self._my_words = my_words
        self._now = now
        self._requests: dict[tuple[str, Language], _Request] = {}
        self._sent: deque[float] = deque(maxlen=REQUESTS_PER_MINUTE)
        self._quiet_until = float("-inf")

    def poll(self, word: str) -> Answer | None:
        """The first call asks. Call again until it gives an answer, not None. A yes keeps the meaning."""
        key = (word, self._my_words.language)
        request = self._requests.get(key)
        if request is None:
            return self._ask(word)
        answer = request.answer
        if answer is None:
            # A server that trickles its reply would never trip the socket's own time-out.
            if self._now() < request.deadline:
                return None
            answer = Unchecked(tr("no answer"))
        del self._requests[key]
        if isinstance(answer, Unchecked):
            self._quiet_until = max(self._quiet_until, self._now() + answer.retry_after)
            return answer
        if answer:
            self._my_words.keep_senses(word, _fit_to_show(answer))
        else:
            self._my_words.remember_refusal(word)
        return bool(answer)

    def _ask(self, word: str) -> Answer | None:
        if self._my_words.was_refused_today(word):
            return False
        if not self._take_a_turn():
            return Unchecked(tr("too many checks"))
        language = self._my_words.language
        request = _Request(word, language, self._take_a_turn, self._now() + TIMEOUT_SECONDS)
        self._requests[word, language] = request
        request.start()
        return None

    def _take_a_turn(self) -> bool:
        """Whether one more request may be sent now. If so, it is counted."""
        now = self._now()
        if now < self._quiet_until or (len(self._sent) == REQUESTS_PER_MINUTE and now < self._sent[0] + 60):
            return False
        self._sent.append(now)
        return True
