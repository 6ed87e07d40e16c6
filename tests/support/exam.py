"""Replies to the exam that are made from its own answers. They are no model's."""

import json
import re
from datetime import datetime
from functools import cache

from prestart.corpus.exam.questions import questions
from prestart.facts.values import to_json
from support.scripted_server import Scripted

MARKER = re.compile(r"\[#(\d+)\] ")
drawn_questions = cache(questions)


def perfect_replies(seed, corrupt=lambda reply, request: reply):
    """A script that knows each question by its text."""
    by_text = {question.text: question for question in drawn_questions(seed)}

    def script(request):
        marked = request.text.partition("\n\n")[2]
        question = by_text[MARKER.sub("", marked)]
        passages, offset = {}, 0
        for number, words in zip(*[iter(MARKER.split(marked)[1:])] * 2, strict=True):
            passages[offset] = (int(number), f"[#{number}] {words.strip().splitlines()[0]}")
            offset += len(words)
        quotes = {
            part.start: [it for at, (_, it) in passages.items() if part.start <= at < part.end]
            for part in question.parts
        }
        if request.is_second_look:
            listed = [quote for part in question.parts if part.is_a_concern for quote in quotes[part.start]]
            reply = {"concerns": [{"quote": quote, "why": "It needs settling."} for quote in listed]}
        else:
            reply = {"unclear": [], "harmless": [number for number, _ in passages.values()]}
            for part in (part for part in question.parts if part.slot == "remarks" or not question.is_taught):
                for record in part.records:
                    entry = {name: _as_json(value) for name, value in record.fields.items()}
                    entry["quotes"] = quotes[part.start]
                    reply.setdefault(question.scheme.shape.records[record.type].key, []).append(entry)
        return Scripted(json.dumps(corrupt(reply, request)))

    return script


def _as_json(value):
    return f"{value:%Y-%m-%dT%H:%M}" if isinstance(value, datetime) else to_json(value)
