"""Between the rules and the screens: dealing, matches, saving, records and players. No pygame here."""
