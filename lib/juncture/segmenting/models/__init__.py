"""One module for each model, named as users name it.

Each defines `fit`, and may define `TRAITS`.
"""
