"""Fit the models and segment. It takes the arguments of `juncture run`."""

import sys

from juncture.cli.main import main

if __name__ == "__main__":
    sys.exit(main(["run", *sys.argv[1:]], until="segment"))
