from contextlib import closing

from benchmarks.server.failover import audit
from toutcourt.store import Row, open_store
from toutcourt.store.base import PAGE
from toutcourt.table import log


def test_the_audit_finds_a_lost_move_and_a_doubled_one(tmp_path):
    told = [f"ana:{number}" for number in range(PAGE + 1)]
    logs = {"sound": ["", "", *told], "lost": told[1:], "doubled": [*told, told[0]]}
    with closing(open_store(tmp_path / "games.db")) as store:
        for code, keys in logs.items():
            bodies = (log.encode_entry(log.Entry(0, [], key)) for key in keys)
            store.extend([Row(code, seq, 0, body) for seq, body in enumerate(bodies)])
        assert [audit(store, code, told) for code in logs] == [(0, 0), (1, 0), (0, 1)]
