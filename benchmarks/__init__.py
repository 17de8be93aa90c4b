"""Timings of every feature, each beside a yardstick from the same run. See docs/benchmarks.md."""
