"""A stand-in for Wiktionary, on loopback."""

import json
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from urllib.parse import unquote

NO_SUCH_PAGE = b'{"status":404,"type":"Internal error"}'


def entry(definition="A <b>small</b> thing.", part="Noun", language="English"):
    return {"partOfSpeech": part, "language": language, "definitions": [{"definition": definition}]}


class Dictionary:
    def __init__(self):
        self.asked = []
        self.agents = []
        self.may_answer = Event()
        self.may_answer.set()
        self._replies = {}
        outer = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                word = unquote(self.path.removeprefix("/definition/"))
                if word.startswith("/w/api.php?action=opensearch"):
                    word = "search " + word.rpartition("=")[2]
                outer.asked.append(word)
                outer.agents.append(self.headers["User-Agent"])
                outer.may_answer.wait(30)
                status, headers, body = outer._replies.get(word, (404, {}, NO_SUCH_PAGE))
                with suppress(ConnectionError):
                    self.send_response(status)
                    for header in headers.items():
                        self.send_header(*header)
                    self.end_headers()
                    self.wfile.write(body)

            def log_message(self, *arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/definition/"
        Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def reply(self, word, body=b"", status=200, headers=None):
        self._replies[word] = (
            status,
            headers or {},
            body if isinstance(body, bytes) else json.dumps(body).encode(),
        )

    def define(self, word):
        self.reply(word, {"en": [entry()]})

    def suggest(self, word, *titles):
        self.reply(f"search {word}", [word, titles, [], []])

    def close(self):
        self.may_answer.set()
        self._server.shutdown()
        self._server.server_close()
