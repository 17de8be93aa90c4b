"""What a run leaves for people: the page, its figures and tables, and a summary."""
