"""The screens before and after a run."""
