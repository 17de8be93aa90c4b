"""The job as a process of its own: submitted, installed elsewhere, on one core, and killed."""

import json
import os
import random
import shutil
import signal
import subprocess
import sys
import time
import venv
from contextlib import suppress
from pathlib import Path

import pytest

from invented import in_memory, invented_text
from juncture.spark.runtime.installation import SPARK_HOME

ROOT = Path(__file__).parents[2]
RUN = [sys.executable, "-m", "juncture", "run"]
# As /proc/net/tcp and tcp6 write them.
LISTENING = "0A"
LOOPBACK = {"0100007F", "0000000000000000FFFF00000100007F"}


def results(out):
    return json.loads((out / "results.json").read_text())


def listening_addresses(group):
    """The addresses, as /proc writes them, on which a group of processes accepts connections."""
    sockets = set()
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if os.getpgid(int(process.name)) == group:
                sockets |= {str(each.readlink()) for each in (process / "fd").iterdir()}
    tables = (path.read_text() for path in Path("/proc/net").glob("tcp*"))
    rows = [line.split() for table in tables for line in table.splitlines()[1:]]
    address, state, inode = 1, 3, 9
    own = (row for row in rows if f"socket:[{row[inode]}]" in sockets)
    return {row[address].split(":")[0] for row in own if row[state] == LISTENING}


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("submitted", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_a_run_on_one_core_is_quiet_private_and_the_same(write, tmp_path, submitted):
    corpus, out = write("말.txt", invented_text(300, 0)), tmp_path / "결과"
    submit = [SPARK_HOME / "bin/spark-submit", ROOT / "jobs/run.py"]
    own = {"PYSPARK_PYTHON": sys.executable} if submitted else {"LC_ALL": "C", "PYTHONUTF8": "0"}
    driver = subprocess.Popen(
        [*(submit if submitted else RUN), corpus, "--out", out],
        env={name: os.environ[name] for name in os.environ.keys() - {"SPARK_LOCAL_IP"}} | own,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: os.sched_setaffinity(0, {min(os.sched_getaffinity(0))}),
    )
    addresses = set()
    while driver.poll() is None:
        addresses |= listening_addresses(driver.pid)
        time.sleep(1)
    printed, logged = (each.decode() for each in driver.communicate())
    assert driver.returncode == 0, logged
    assert "report.html" in printed
    assert submitted or not any(word in logged for word in ("WARN", "INFO", "Warning"))
    assert addresses
    assert addresses <= LOOPBACK
    assert results(out) == in_memory(corpus)
    assert {path.name for path in tmp_path.iterdir()} == {corpus.name, out.name}


@pytest.mark.slow
@pytest.mark.parametrize("table", ["utterances", "items"])
def test_ctrl_c_during_a_stage_ends_the_run_quietly(write, tmp_path, table):
    corpus, out = write("corpus.txt", invented_text(60_000, 0)), tmp_path / "out"
    driver = subprocess.Popen(
        [*RUN, corpus, "--out", out],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while driver.poll() is None and not (out / "store" / table).exists():
        time.sleep(0.02)
    os.killpg(driver.pid, signal.SIGINT)
    logged = driver.communicate()[1]
    assert driver.returncode == 128 + signal.SIGINT
    assert "Traceback" not in logged
    assert "error" not in logged.lower()


@pytest.mark.slow
def test_twenty_kills_lose_nothing(write, tmp_path):
    chance, out = random.Random(0), tmp_path / "out"
    corpus = write("corpus/first.txt", invented_text(2000, 100)).parent
    command = [*RUN, corpus, "--out", out]
    started = time.monotonic()
    subprocess.run(command, check=True, capture_output=True)
    duration, kills = time.monotonic() - started, 0
    while kills < 20:
        before = results(out)
        write(f"corpus/{kills % 3}.txt", invented_text(500, chance.getrandbits(16)))
        expected = in_memory(corpus)
        driver = subprocess.Popen(command, stdout=subprocess.DEVNULL, start_new_session=True)
        try:
            driver.wait(chance.uniform(0, duration))
        except subprocess.TimeoutExpired:
            kill = os.killpg if kills % 2 else os.kill  # with its JVM, or not
            kill(driver.pid, signal.SIGKILL)
            driver.wait()
            kills += 1
        assert results(out) in (before, expected)
        subprocess.run(command, check=True, capture_output=True)
        assert results(out) == expected


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout(tmp_path, source):
    venv.create(tmp_path / "env", with_pip=True)
    pip = [tmp_path / "env/bin/pip", "--quiet"]
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT], check=True)
        [package] = tmp_path.glob("*.whl")
    subprocess.run(
        [*pip, "install", "--constraint", ROOT / "requirements.lock", package], check=True
    )
    shutil.copytree(ROOT / "conf", tmp_path / "conf")
    command = [tmp_path / "env/bin/juncture", "run", "conf/sample.toml"]
    elsewhere = {
        name: os.environ[name] for name in os.environ.keys() - {"SPARK_HOME", "PYTHONPATH"}
    }
    subprocess.run(command, cwd=tmp_path, env=elsewhere, check=True)
    assert set(results(tmp_path / "out/sample")["corpora"]) == {"english", "korean"}
