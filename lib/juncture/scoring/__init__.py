"""Comparing a segmentation with the gold one."""
