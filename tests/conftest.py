import os
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

from juncture.cli.main import main

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data():
    """Finds a real corpus by its name in the folder JUNCTURE_DATA, or skips the test."""

    def find(name):
        folder = os.environ.get("JUNCTURE_DATA")
        if not folder or not Path(folder, name).exists():
            pytest.skip(f"JUNCTURE_DATA does not hold {name}")
        return Path(folder, name)

    return find


@dataclass
class Outcome:
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capfd):
    """Runs the command line in this process."""

    def call(*arguments):
        status = main([str(argument) for argument in arguments])
        return Outcome(status, *capfd.readouterr())

    return call


@pytest.fixture
def write(tmp_path):
    """Writes text or bytes to a file below the test's folder, and gives its path."""

    def make(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return make
