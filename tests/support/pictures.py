"""Replies to pictures that are made from what was drawn. They are no model's."""

import re
from base64 import b64decode

from prestart.extract.model.pictures.prompt import PICTURE_PROMPT_VERSION
from support.models import give_a_pass


def give_a_picture_pass(name, server):
    return give_a_pass(name, server, prompts=PICTURE_PROMPT_VERSION)


def pictures_in(request):
    content = request.body["messages"][-1]["content"]
    parts = [] if isinstance(content, str) else content
    return tuple(b64decode(part["image_url"]["url"].partition(",")[2]) for part in parts if "image_url" in part)


def numbers_in(request):
    return [*map(int, re.findall(r"^(\d+):", request.body["messages"][-1]["content"][-1]["text"], re.MULTILINE))]


def sight(text, is_signature=False):
    if text in ("", "X", "?"):
        return {"shows": {"": "nothing", "X": "tick", "?": "unclear"}[text], "text": ""}
    return {"shows": "signature" if is_signature else "writing", "text": text}
