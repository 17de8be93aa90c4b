"""`juncture setup`"""

from argparse import Namespace
from pathlib import Path

from juncture.spark.installation import JARS, require_jars, require_java


def main(arguments: Namespace) -> None:
    require_java()
    require_jars(arguments.s3, Path(arguments.into or JARS))
