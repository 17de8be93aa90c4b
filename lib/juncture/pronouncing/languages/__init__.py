"""One module for each language, named by its code. Each defines `make_pronouncer`."""
