"""Ask Wiktionary whether something is an English word, and what it means."""

import html
import json
import os
import re
import ssl
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

import truststore

from game import __version__
from game.i18n import tr
from game.online.answers import TIMEOUT_SECONDS, Reply, Unchecked
from lexicon.definitions import Sense

DEFAULT_URL = "https://en.wiktionary.org/api/rest_v1/page/definition/"
MAX_REPLY_BYTES = 1_000_000
DEFAULT_RETRY_SECONDS = 60

_NOT_WORDS = {
    "proper noun", "abbreviation", "acronym", "initialism", "symbol", "letter",
    "affix", "prefix", "suffix", "infix", "interfix", "circumfix", "combining form",
}  # fmt: skip
_PARTS = {"noun": "n", "verb": "v", "adjective": "a", "adverb": "r"}
_MARKUP = re.compile(r"<style[^<>]*>[^<]*|<[^<>]*>")
# Such as "(Internet) Deliberate misspelling of the."
_POINTS_ELSEWHERE = re.compile(
    r"(\([^()]*\)\s*)*([\w-]+ ){0,3}(misspelling|abbreviation|initialism|acronym) (of|for)\b", re.IGNORECASE
)


def look_up(word: str) -> Reply:
    """Blocks while it waits, so call it off the main thread."""
    base = os.environ.get("LEXICADE_DICTIONARY_URL") or DEFAULT_URL
    try:
        request = Request(base + quote(word), headers={"User-Agent": f"Lexicade/{__version__} (word game)"})
        certificates = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        with urlopen(request, timeout=TIMEOUT_SECONDS, context=certificates) as reply:
            body = reply.read(MAX_REPLY_BYTES)
    except HTTPError as error:
        with error:
            return _answer_to(error)
    except TimeoutError:
        return Unchecked(tr("no answer"))
    except (OSError, HTTPException, ValueError):
        return Unchecked(tr("no connection"))
    try:
        return _senses_on(json.loads(body))
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        return Unchecked(tr("unreadable answer"))


def _answer_to(error: HTTPError) -> Reply:
    if error.code == 404:
        return []
    if error.code == 429:
        wait = error.headers.get("Retry-After", "").strip()
        return Unchecked(tr("too many checks"), int(wait[:6]) if wait.isdecimal() else DEFAULT_RETRY_SECONDS)
    return Unchecked(tr("server error {code}", code=error.code))


def _senses_on(page: dict[str, Any]) -> list[Sense]:
    # Reading every language's entries tells a foreign word, which is a no, from a reply that is not a page.
    entries = [(entry["language"], entry) for entries in page.values() for entry in entries]
    if not entries:
        raise ValueError("no entries")
    senses = (
        Sense(_PARTS.get(entry["partOfSpeech"].lower(), "w"), _plain_text(sense["definition"]))
        for language, entry in entries
        if language == "English" and entry["partOfSpeech"].lower() not in _NOT_WORDS
        for sense in entry["definitions"]
    )
    return [sense for sense in senses if sense.gloss and not _POINTS_ELSEWHERE.match(sense.gloss)]


def _plain_text(definition: str) -> str:
    text = " ".join(html.unescape(_MARKUP.sub("", definition)).split())
    return "".join(filter(str.isprintable, text))
