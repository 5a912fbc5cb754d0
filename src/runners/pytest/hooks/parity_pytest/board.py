"""How lanes share out the jobs of an order: through files, which any fork can reach and no test can close."""

from __future__ import annotations

import os
import time
from collections.abc import Iterable, Iterator

from .jobs import stem_of
from .protocol import Job, append, claim, emit


class Board:
    def __init__(self, folder: str) -> None:
        self.folder = folder
        # One line for each job that has ended: its id, exit code and milliseconds.
        self.ledger = os.path.join(folder, "ledger")
        # One file for each failure that Parity has yet to answer, by removing it or by ending the run.
        self._holds = os.path.join(folder, "holds")
        self._since = 0.0
        os.mkdir(self._holds)
        claim(self.ledger)

    def log_of(self, job: Job) -> str:
        return stem_of(self.folder, job) + ".log"

    def take(self, jobs: Iterable[Job]) -> Iterator[Job]:
        """Starts, one at a time, the jobs that no other lane has."""
        for job in jobs:
            if claim(stem_of(self.folder, job) + ".taken"):
                while os.listdir(self._holds):
                    time.sleep(0.005)
                self._since = time.monotonic()
                emit("began", id=job["id"])
                yield job

    def finish(self, job: Job, code: int) -> None:
        """Only the first call for a job counts."""
        stem = stem_of(self.folder, job)
        if claim(stem + ".ended"):
            if code not in (0, 5):
                claim(os.path.join(self._holds, str(job["id"])))
            append(self.ledger, f"{job['id']} {code} {(time.monotonic() - self._since) * 1000}\n")
