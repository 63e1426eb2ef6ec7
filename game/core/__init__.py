"""What the rules of every game share. No pygame here."""
