"""Runs an order: one lane for each worker, while this process turns their raw lines into covered statements."""

from __future__ import annotations

import functools
import os
import time

from .analyst import Analyst
from .board import Board
from .descriptors import send_output_to
from .jobs import run_job
from .late_fork import LateFork
from .processes import run_forked, start_forked
from .protocol import Job, Order, Request, emit


def run_order(request: Request, order: Order, folder: str) -> int:
    board = Board(folder)
    lanes = {start_forked(functools.partial(_run_lane, request, order, board, lane)) for lane in order["lanes"]}
    analyst = Analyst(request, order["setup"]) if order["setup"]["method"] == "late-fork" else None
    has_lost_lane = False
    unfinished = ""
    with open(board.ledger, encoding="utf-8") as ledger:
        while lanes:
            pid, status = os.waitpid(-1, os.WNOHANG)
            has_lost_lane |= pid in lanes and status != 0
            lanes.discard(pid)
            *entries, unfinished = (unfinished + ledger.read()).split("\n")
            for job_id, code, milliseconds in map(str.split, entries):
                # Lines come first, so that a test which has passed never loses them to another's timeout.
                if analyst:
                    analyst.report(int(job_id), os.path.join(folder, f"{job_id}.lines"))
                emit("ended", id=int(job_id), code=int(code), durationMs=float(milliseconds))
            if not entries and not pid and not (analyst and analyst.describe_next()):
                time.sleep(0.004)
    while analyst and analyst.describe_next():
        pass
    return int(has_lost_lane)


def _run_lane(request: Request, order: Order, board: Board, lane: int) -> int:
    os.environ["PARITY_WORKER_ID"] = str(lane)
    for group in order["groups"]:
        for job in board.take(group):
            board.finish(job, run_forked(functools.partial(_open_group, request, order, board, group, job)))
    return 0


def _open_group(request: Request, order: Order, board: Board, group: list[Job], job: Job) -> int:
    send_output_to(board.log_of(job))
    late_fork = LateFork(request, board, group, job) if order["setup"]["method"] == "late-fork" else None
    return run_job(request, order["setup"], board.folder, job, late_fork)
