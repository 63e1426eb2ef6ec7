"""One game of charms and keepers, through all the others."""
