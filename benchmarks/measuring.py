"""Measuring a shell command with every process that it starts."""

import os
import resource
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from dataclasses import dataclass

import psutil


@dataclass(frozen=True)
class Measurement:
    seconds: float
    cpu_seconds: float
    """Of the processes that were waited for, which leaves out a JVM."""
    peak_bytes: int
    """The most resident memory that all the processes held at once, sampled."""


def measure(command: str, cores: int | None = None) -> Measurement:
    def confine() -> None:
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:cores])

    def watch() -> None:
        nonlocal peak
        while not done.wait(min(0.5, 0.05 + (time.perf_counter() - started) / 20)):
            peak = max(peak, _resident_bytes(process.pid))

    peak, done = 0, threading.Event()
    with tempfile.TemporaryFile() as log:
        cpu_before, started = _cpu_seconds(), time.perf_counter()
        process = subprocess.Popen(
            command, shell=True, stdout=log, stderr=log, preexec_fn=confine if cores else None
        )
        threading.Thread(target=watch, daemon=True).start()
        process.wait()
        seconds = time.perf_counter() - started
        done.set()
        if process.returncode:
            log.seek(0)
            raise RuntimeError(f"{command} failed:\n{log.read().decode(errors='replace')[-2000:]}")
    return Measurement(seconds, _cpu_seconds() - cpu_before, peak)


def _cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _resident_bytes(root: int) -> int:
    total = 0
    with suppress(psutil.Error):
        parent = psutil.Process(root)
        for process in (parent, *parent.children(recursive=True)):
            with suppress(psutil.Error):
                total += process.memory_info().rss
    return total
