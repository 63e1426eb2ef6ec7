"""Ask Wiktionary whether something is a word of a language, and what it means."""

import html
import json
import os
import re
import ssl
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.client import HTTPException
from typing import Any, TypeVar
from urllib.error import HTTPError
from urllib.parse import quote, urljoin
from urllib.request import Request, urlopen

import truststore

from game import __version__
from game.assets import ASSETS
from game.i18n import tr
from game.online.answers import TIMEOUT_SECONDS, Reply, Unchecked
from lexicon.definitions import Sense
from lexicon.language import ENGLISH, Language, english

T = TypeVar("T")

DEFAULT_URL = "https://en.wiktionary.org/api/rest_v1/page/definition/"
SEARCH_PATH = "/w/api.php?action=opensearch&format=json&profile=normal&limit=50&search="
MOST_PAGES = 4  # for one word
MAX_REPLY_BYTES = 1_000_000
DEFAULT_RETRY_SECONDS = 60
LONGEST_RETRY_SECONDS = 600
CONTACT_FILE = ASSETS / "contact.txt"  # a release build writes its repository's address there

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


def look_up(
    word: str, language: Language | None = None, may_ask_again: Callable[[], bool] = lambda: True
) -> Reply:
    """Blocks while it waits, so call it off the main thread. Each request after the first asks leave."""
    language = language or english()
    base = os.environ.get("LEXICADE_DICTIONARY_URL") or DEFAULT_URL
    read_page = partial(_senses_on, code=language.code)
    if language.code == ENGLISH:  # its words are spelt as its tiles have them
        return _fetch(base + quote(word), read_page)
    if word in language.lexicon:
        return _fetch(base + quote(language.spelling(word)), read_page)
    titles = _fetch(base, partial(_titles_for, word, language), search=word)
    if isinstance(titles, Unchecked):
        return titles
    for count, title in enumerate(titles):
        if count == MOST_PAGES or not may_ask_again():
            return Unchecked(tr("too many checks"))
        if reply := _fetch(base + quote(title), read_page):
            return reply
    return []


def _fetch(url: str, read: Callable[[Any], list[T]], search: str = "") -> list[T] | Unchecked:
    """With `search`, it asks the search of the same site."""
    try:
        url = urljoin(url, SEARCH_PATH + quote(search)) if search else url
        request = Request(url, headers={"User-Agent": _user_agent()})
        certificates = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        with urlopen(request, timeout=TIMEOUT_SECONDS, context=certificates) as reply:
            body = reply.read(MAX_REPLY_BYTES)
    except HTTPError as error:
        with error:
            return [] if not search and _is_a_missing_page(error) else _answer_to(error)
    except TimeoutError:
        return Unchecked(tr("no answer"))
    except (OSError, HTTPException, ValueError):
        return Unchecked(tr("no connection"))
    try:
        return read(json.loads(body))
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        return Unchecked(tr("unreadable answer"))


def _user_agent() -> str:
    """Wikimedia may block a client that names no contact."""
    contact = ""
    with suppress(OSError):
        contact = CONTACT_FILE.read_bytes().decode("ascii", errors="ignore")
    contact = " ".join(re.findall("[!-~]+", contact))  # all that a header may hold
    return f"Lexicade/{__version__} ({contact or 'word game'})"


def _is_a_missing_page(error: HTTPError) -> bool:
    """A network filter or a retired address gives 404 too, but not in either of the service's own forms."""
    if error.code == HTTPStatus.NOT_FOUND:
        with suppress(OSError, HTTPException, ValueError, RecursionError):
            match json.loads(error.read(MAX_REPLY_BYTES)):
                case {"type": str(kind)} as problem:
                    return problem.get("status") == error.code or kind.endswith("/errors/not_found")
    return False


def _titles_for(word: str, language: Language, found: list[Any]) -> list[str]:
    """Titles are exact, in accents and capitals. The search ignores both, and gives longer titles too."""
    _, titles, *_ = found
    if not isinstance(titles, list):
        raise TypeError("no titles")
    return [title for title in titles if language.fold(title) == word and not title.isupper()]


def _answer_to(error: HTTPError) -> Unchecked:
    if error.code == HTTPStatus.TOO_MANY_REQUESTS:
        wait = error.headers.get("Retry-After", "").strip()
        seconds = float(wait) if wait.isdecimal() else DEFAULT_RETRY_SECONDS
        return Unchecked(tr("too many checks"), int(min(seconds, LONGEST_RETRY_SECONDS)))
    if error.code == HTTPStatus.FORBIDDEN:
        return Unchecked(tr("Wiktionary or this network refused"))
    if error.code == HTTPStatus.NOT_FOUND:
        return Unchecked(tr("Wiktionary was not reached"))
    return Unchecked(tr("server error {code}", code=error.code))


def _senses_on(page: dict[str, Any], code: str) -> list[Sense]:
    # Reading every language's entries tells a foreign word, which is a no, from a reply that is not a page.
    entries = [(key, entry["language"], entry) for key, entries in page.items() for entry in entries]
    if not entries:
        raise ValueError("no entries")
    senses = (
        Sense(_PARTS.get(entry["partOfSpeech"].lower(), "w"), _plain_text(sense["definition"]))
        for key, name, entry in entries
        if (name == "English" if code == ENGLISH else key == code)  # "en" holds Translingual entries too
        and entry["partOfSpeech"].lower() not in _NOT_WORDS
        for sense in entry["definitions"]
    )
    return [sense for sense in senses if sense.gloss and not _POINTS_ELSEWHERE.match(sense.gloss)]


def _plain_text(definition: str) -> str:
    text = " ".join(html.unescape(_MARKUP.sub("", definition)).split())
    return "".join(filter(str.isprintable, text))
