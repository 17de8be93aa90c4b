"""`juncture setup`"""

from argparse import Namespace

from juncture.spark.installation import require_jars, require_java


def main(arguments: Namespace) -> None:
    require_java()
    require_jars(arguments.s3)
