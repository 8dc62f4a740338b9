"""The trainer, which fits the weights of the Tri-Ominos evaluation. `make weights` runs it."""
