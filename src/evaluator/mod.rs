//! Judges a player's message against a hand.
