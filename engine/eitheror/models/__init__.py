"""What a taste can be, what is believed of it beforehand, and how it turns into answers."""
