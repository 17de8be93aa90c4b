"""Open Spark as a run does, and write one small Delta table or read one: TABLE [read]"""

import sys

from juncture.spark import session

spark = session.start({}, sys.argv[1])
if sys.argv[2:] == ["read"]:
    spark.read.format("delta").load(sys.argv[1]).collect()
else:
    spark.range(10).write.format("delta").mode("append").save(sys.argv[1])
spark.stop()
