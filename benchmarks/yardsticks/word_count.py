"""A plain PySpark word count: FILES OUT"""

import os
import sys

from pyspark.sql import SparkSession
from pyspark.sql import functions as F  # noqa: N812

os.environ["SPARK_LOCAL_IP"] = "127.0.0.1"
spark = (
    SparkSession.builder.master("local[2]").config("spark.sql.shuffle.partitions", 8).getOrCreate()
)
words = spark.read.text(sys.argv[1]).select(F.explode(F.split("value", " ")).alias("word"))
words.groupBy("word").count().write.mode("overwrite").parquet(sys.argv[2])
spark.stop()
