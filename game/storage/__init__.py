"""The files in the data folder. No pygame here."""
