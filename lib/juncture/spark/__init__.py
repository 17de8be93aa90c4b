"""The job on Spark and Delta Lake: the only code that imports pyspark."""
