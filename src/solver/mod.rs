//! Finds the distinct solutions of a hand.
