import json
import sys

from support.recorded_replies import key_of, main
from support.scripted_server import Request

ASK = """
import json, os, sys, urllib.request
body = json.dumps({"model": "a", "messages": [{"content": "Read."}, {"content": sys.argv[1]}]}).encode()
opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
print(json.load(opener.open(os.environ["API_BASE"], body))["choices"][0]["message"]["content"])
"""


def test_a_recorded_reply_is_given_only_to_its_own_prompt(tmp_path, capfd):
    request = Request({"messages": [{"content": "Read."}, {"content": "A note."}]}, "")
    path = tmp_path / "replies.jsonl"
    path.write_text(json.dumps({"key": key_of(request), "content": "As it was said."}) + "\n")
    assert [main(str(path), sys.executable, "-c", ASK, text) for text in ("A note.", "Another.")] == [0, 1]
    assert capfd.readouterr().out == "As it was said.\n"
