"""Several phones, with the page's own scripts, on one sheet. phones.js holds the properties."""

import json
import subprocess
from pathlib import Path
from random import Random

PHONES = Path(__file__).parents[1] / "scripts" / "sheet" / "phones.js"


def test_edits_undos_outages_and_resends_lose_nothing_and_end_alike_on_every_phone(home):
    seeds = [str(seed) for seed in Random(1).sample(range(1, 2**30), 20)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    met = set()
    with subprocess.Popen(["node", PHONES, *seeds], encoding="utf-8", **pipes) as phones:
        for asked in map(json.loads, phones.stdout):
            if isinstance(asked, dict):
                met = set(asked["met"])
                break
            reply = home.ask(*asked)
            print(json.dumps([reply.status, json.loads(reply.body)]), file=phones.stdin, flush=True)
    assert phones.returncode == 0
    assert met >= {
        *(f"round_taken {choice}" for choice in ("theirs", "mine", "next", "both")),
        *("round_changed mine", "round_built_on remove", "round_removed restore"),
    }
