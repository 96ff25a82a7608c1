//! A stored hand. Only the cards and the target are kept; the solver works out the rest again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::twins::stored_struct;
use crate::game::basics::{Puzzle, hand_of};
use crate::puzzle::cards::{Card, Suit};
use crate::{Hand, HandError, Target};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PuzzleRow {
    cards: CardsRow,
    pub target: Target,
}

/// Cards that are known to make a hand.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Vec<CardRow>", into = "Vec<CardRow>")]
struct CardsRow(Vec<Card>, Hand);

stored_struct!(CardRow for Card { value: u32, suit: Suit });

impl TryFrom<Vec<CardRow>> for CardsRow {
    type Error = HandError;

    fn try_from(rows: Vec<CardRow>) -> Result<Self, HandError> {
        let cards: Vec<Card> = rows.into_iter().map(Card::from).collect();
        hand_of(&cards).map(|hand| Self(cards, hand))
    }
}

impl From<CardsRow> for Vec<CardRow> {
    fn from(CardsRow(cards, _): CardsRow) -> Self {
        cards.into_iter().map(CardRow::from).collect()
    }
}

impl PuzzleRow {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self { cards: CardsRow(puzzle.cards.clone(), puzzle.hand), target: puzzle.target }
    }

    pub fn hand(&self) -> &Hand {
        &self.cards.1
    }

    pub fn revive(self) -> Arc<Puzzle> {
        let CardsRow(cards, hand) = self.cards;
        Arc::new(Puzzle::with_cards(cards, hand, self.target))
    }
}
