"""Progress files to merge, and the journal as a page holds it."""

import json
import random
from datetime import UTC, date, datetime, time, timedelta

from tests.browser.party import text

NOW = datetime(2027, 3, 18, 18, tzinfo=UTC)
_JOURNAL = 'const journal = await import("./client/progress/journal.js"); await journal.opened;'


def entry(kind, day, game="mot", **more):
    at = datetime.combine(date.fromisoformat(day), time(12), UTC).timestamp() * 1000
    stamp = {"id": f"{kind}-{day}", "game": game, "kind": kind, "at": at, "day": day, "offset": 0}
    return stamp | more


def daily(day, **more):
    return entry("daily", day, **{"date": day, "points": 30, "most": 40} | more)


def file_of(**people):
    named = [{"name": name, "entries": entries} for name, entries in people.items()]
    return {"kind": "toutcourt-progress", "version": 1, "people": named}


def a_year(seed=1, days=365):
    dice, strength, found = random.Random(seed), 25.0, []
    rivals = [("Léa", None), ("Maximilien-Alexandre III", None), ("Hugo", "medium")]
    for ago in range(days, 0, -1):
        day, before = (str(NOW.date() - timedelta(ago + more)) for more in (0, 1))
        if ago < 8 or dice.random() < 0.6:
            found.append(daily(day, points=dice.randint(15, 38)))
        elif dice.random() < 0.5:
            found.append(daily(day, date=before))
        if dice.random() < 0.6:
            name, level = dice.choice([*rivals, *[("Sand", str(round(strength)))] * 3])
            result = dice.choices(["won", "lost", "drawn"], [12, 10, 1])[0]
            strength += {"won": 1.7, "lost": -1.5, "drawn": 0}[result]
            opponents = [{"name": name, "level": level}]
            score = dice.randint(36, 44) if result == "won" else dice.randint(9, 35)
            found.append(entry("game", day, result=result, score=score, opponents=opponents))
            found.append(entry("rating", day, mu=strength, sigma=3, strength=round(strength)))
    return found


def choose(page, content):
    """Give the progress page a file: bytes, or something to write as JSON."""
    body = content if isinstance(content, bytes) else json.dumps(content).encode()
    file = {"name": "progress.json", "mimeType": "application/json", "buffer": body}
    page.get_by_label(text(page, "progress.merge")).set_input_files(file)


def with_journal(page, expression, argument=None):
    return page.evaluate(f"async (argument) => {{ {_JOURNAL} return {expression}; }}", argument)


def merge(page, content):
    merging = """async (text) => {
      const { people } = await (await import("./client/progress/format.js")).read(new Blob([text]));
      return (await import("./client/progress/merge.js")).merge(people);
    }"""
    return page.evaluate(merging, json.dumps(content))


def saved(page):
    """Each person's entries, by name."""
    saving = """async () => (await import("./client/progress/merge.js")).everybodysProgress()"""
    return {person["name"]: person["entries"] for person in page.evaluate(saving)["people"]}


def end_on_one_screen(table, loser):
    """As `positions.finish_word_game`, but here no clock takes the word."""
    host = table.host
    if host.play["view"]["state"]["phase"] == "roll":
        host.act(0, "roll")
    host.act(loser, "announce", letters=3)
    host.until(lambda: host.play["view"]["state"]["phase"] == "reveal")
    host.act(loser, "reveal", word="")
    host.sync()
    assert host.room["phase"] == "over"
