"""Prometheus metrics. No label ever holds a table's code, a name or an address."""

from collections.abc import Iterator

from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from toutcourt.native import NativeRunner

_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.answers = Histogram(
            "toutcourt_answer_seconds",
            "From a request's arrival at its table to its answer, commit included",
            buckets=_BUCKETS,
            registry=registry,
        )
        self.refusals = Counter(
            "toutcourt_refusals", "Errors sent, by code", ["code"], registry=registry
        )
        self.responses = Counter(
            "toutcourt_http_responses", "HTTP responses", ["route", "status"], registry=registry
        )

    def follow(self, runner: NativeRunner) -> None:
        self.registry.register(_RunnerCollector(runner))


class _RunnerCollector(Collector):
    def __init__(self, runner: NativeRunner) -> None:
        self._runner = runner

    def collect(self) -> Iterator[Metric]:
        runner, journal = self._runner, self._runner.journal
        sockets = sum(len(live.clients) for live in runner.live_tables.values())
        for name, meaning, value in (
            ("tables", "Tables in memory", len(runner.live_tables)),
            ("sockets", "Sockets at a table", sockets),
            ("bot_jobs", "Bots thinking or waiting for a worker", runner.bots.pending),
            ("errands", "Slow requests running or waiting", runner.slow_workers.pending),
            ("store_up", "1 unless the store is failing", int(journal.is_up)),
        ):
            yield GaugeMetricFamily(f"toutcourt_{name}", meaning, value)
        for name, meaning, total in (
            ("entries", "Log entries stored", journal.entries),
            ("commits", "Commits, each of one or more entries", journal.commits),
            ("commit_seconds", "Time spent committing", journal.commit_seconds),
        ):
            yield CounterMetricFamily(f"toutcourt_{name}", meaning, total)
