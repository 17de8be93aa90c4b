"""`juncture reclaim`"""

from argparse import Namespace

from juncture.spark.reclaiming import reclaim
from juncture.store.folder import Store


def main(arguments: Namespace) -> None:
    print(f"Freed {max(reclaim(Store.open(arguments.out)), 0) / 2**20:,.1f} MiB")
