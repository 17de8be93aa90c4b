"""The analyses of both papers, from what the driver knows about a corpus."""
