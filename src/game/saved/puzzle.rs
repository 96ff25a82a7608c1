//! A stored hand. Only the cards and the target are kept; the solver works out the rest again.

use serde::{Deserialize, Serialize};

use super::stored::{Stored, stored_as, stored_struct};
use crate::game::basics::{Puzzle, hand_of};
use crate::puzzle::cards::{Card, Suit};
use crate::{Hand, HandError, Target};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleRow {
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
        let cards: Vec<Card> = Stored::from_row(rows);
        hand_of(&cards).map(|hand| Self(cards, hand))
    }
}

impl From<CardsRow> for Vec<CardRow> {
    fn from(CardsRow(cards, _): CardsRow) -> Self {
        cards.to_row()
    }
}

impl PuzzleRow {
    pub fn hand(&self) -> &Hand {
        &self.cards.1
    }
}

stored_as!((Puzzle => PuzzleRow),
    |puzzle| PuzzleRow { cards: CardsRow(puzzle.cards.clone(), puzzle.hand), target: puzzle.target },
    |row| Self::with_cards(row.cards.0, row.cards.1, row.target),
);
