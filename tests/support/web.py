"""A real desk on a loopback port of its own, and a client that uses its forms as a browser would."""

import asyncio
import re
import threading
from contextlib import contextmanager
from functools import cache, cached_property
from html import unescape
from pathlib import Path
from time import sleep

import httpx
import uvicorn
from selectolax.lexbor import LexborHTMLParser

from prestart.api import Checker
from prestart.facts.desk import read_desk
from prestart.web.access import Access
from prestart.web.desk.desk import Desk
from prestart.web.desk.samples import Samples
from prestart.web.pages import ServerState
from prestart.web.server import application, listen, server_for

CORPUS = Path(__file__).parents[2] / "corpus"
SAMPLES = CORPUS / "samples/worksafe"
FORMS = SAMPLES / "forms"
PACKAGES = {record.id: record for record in read_desk(SAMPLES / "desk.csv")}
# Nothing is found in the first. A remark about HV-3406 holds the second, and a stale test the third.
CLEAN, DOUBTED, EXPIRED = "SAMPLE-05", "SAMPLE-06", "SAMPLE-08"


@cache
def quick_checker(scheme="worksafe", site=None):
    return Checker(scheme=scheme, site=site, forms=FORMS if scheme == "worksafe" else None, engine="compiled")


def file_of(package):
    return PACKAGES[package].file.name, PACKAGES[package].file.read_bytes()


def desk_file(*packages):
    rows = [
        f'{each.id},packages/{each.file.name},"{each.asset}","{each.job}",{each.work_start}'
        for each in map(PACKAGES.get, packages)
    ]
    return "desk.csv", "\n".join(["id,file,asset,job,work_start", *rows]).encode()


class Page:
    """Its words, its links, and what each form would send if it were left as it is."""

    def __init__(self, response):
        self.status, self.address, self._html = response.status_code, str(response.url), response.text
        self._tree = LexborHTMLParser(self._html)
        self.forms, self.boxes, self.radios, form = {}, [], [], {}
        for node in self._tree.css("form, select, input"):
            given = node.attributes
            name, value = given.get("name"), given.get("value") or ""
            if node.tag == "form":
                form = self.forms[given["action"]] = {}
            elif node.tag == "select":
                if option := (node.css("option[selected]") or [node.css_first("option")])[-1]:
                    form[name] = [option.attributes["value"] or ""]
            elif given.get("type") == "checkbox" and "checked" not in given:
                self.boxes.append((name, value))
            elif given.get("type") == "radio":
                self.radios.append((name, None if "disabled" in given else value))
                form |= {name: [value]} if "checked" in given else {}
            else:
                form.setdefault(name, []).append(value)

    @cached_property
    def text(self):
        spaced = re.sub("</(td|th|li|p)>", " ", self._html)
        return " ".join(unescape(re.sub("<[^>]*>", "", spaced)).split())

    @property
    def links(self):
        return [link.attributes["href"] for link in self._tree.css("a")]

    @property
    def tags(self):
        return {node.tag for node in self._tree.css("*")}

    def form(self, part):
        ((action, values),) = [pair for pair in self.forms.items() if part in pair[0]]
        return action, dict(values)

    def slot_with(self, value):
        """The id of the first record on a reading's form that has this value."""
        fields = self.form("/reading")[1]
        return next(name.partition(".")[0] for name, values in fields.items() if "." in name and value in values)


class Client(httpx.Client):
    def __init__(self, address, server):
        super().__init__(base_url=address, follow_redirects=True, timeout=120, trust_env=False, verify=False)
        self.server, self.desk = server, server.desk

    def page(self, path, **query):
        return Page(self.get(path, params=query or None))

    def submit(self, page, part, typed=None, to="", **more):
        """`to` is what the pressed button adds to the form's address."""
        action, values = page.form(part)
        return Page(self.post(action + to, data=values | {"person": "A. Okafor"} | (typed or {}) | more))

    def drop(self, *files, **fields):
        answer = self.post("/board", files=[("file", file) for file in files], data=fields)
        while self.desk.intake.waiting:
            sleep(0.01)
        return self.page("/board") if answer.status_code == 200 else Page(answer)

    def put(self, *packages):
        return self.drop(desk_file(*packages), *map(file_of, packages))

    def board(self):
        return {entry["package"]: entry for entry in self.get("/api/board").json()["entries"]}

    def verdicts(self, package):
        return {row["control"]: row["verdict"] for row in self.board()[package]["report"]["controls"]}

    def open(self, package, **query):
        return self.page(f"/entries/{self.board()[package]['number']}", **query)

    def entries(self):
        return self.desk.log.head()[0]


class _Server(uvicorn.Server):
    """uvicorn looks for a request to stop ten times a second, and then sleeps. This one need not be waited for."""

    def __init__(self, config):
        super().__init__(config)
        self.must_stop, self.has_closed = threading.Event(), threading.Event()

    async def main_loop(self):
        await asyncio.to_thread(self.must_stop.wait)
        # It runs when `shutdown` first sleeps, which is once the sockets are closed.
        asyncio.get_running_loop().call_soon(self.has_closed.set)


@contextmanager
def serving(log, checker=None, scheme="worksafe", access=None, port=0, **more):
    checker = checker or quick_checker(scheme)
    server, ready = ServerState(Desk(checker, log), Samples(checker), access or Access(), **more), threading.Event()
    running = _Server(server_for(application(server, ready.set)).config)
    with listen("127.0.0.1", port) as listener:
        thread = threading.Thread(target=running.run, args=([listener],), daemon=True)
        thread.start()
        ready.wait()
        try:
            with Client(f"http://127.0.0.1:{listener.getsockname()[1]}", server) as client:
                yield client
        finally:
            running.must_stop.set()
            running.has_closed.wait(60)
            if running.server_state.tasks:
                thread.join()
            server.desk.close()
