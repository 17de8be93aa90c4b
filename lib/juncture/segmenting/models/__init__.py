"""One module for each model, named as users name it. Each defines `fit`: see `model.Fit`."""
