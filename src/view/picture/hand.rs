//! Lays the cards of a hand out on a transparent table.

use super::bitmap::Bitmap;
use super::canvas::Canvas;
use super::card;
use super::palette::{BLACK, BLUE, CREAM, EDGE, GOLD, Ink, PALE_BLUE, PAPER, RED};
use crate::cards::{Card, Hand};

const INKS: [Ink; 8] = [PAPER, EDGE, BLACK, RED, GOLD, BLUE, CREAM, PALE_BLUE];
const GAP: u16 = 10;
/// Keeps the corners of the cards clear of the rounded corners that Discord gives a picture.
const MARGIN: u16 = 4;

/// A PNG of the cards, in reading order. Any after the sixth are left out.
pub fn hand_png(cards: &[Card]) -> Vec<u8> {
    let cards = &cards[..cards.len().min(Hand::MAX_CARDS)];
    // Five in a row would be too small on a phone. Smaller cards keep a full hand under 40 KiB.
    let (columns, rows, percent): (u16, u16, u16) = match cards.len() {
        ..=2 => (2, 1, 100),
        3 => (3, 1, 100),
        4 => (4, 1, 85),
        _ => (3, 2, 70),
    };
    let (card_width, card_height) = (card::WIDTH * percent / 100, card::HEIGHT * percent / 100);
    let (column_width, row_height) = (card_width + GAP, card_height + GAP);
    let width = columns * column_width - GAP + 2 * MARGIN;
    let height = rows * row_height - GAP + 2 * MARGIN;

    let mut table = Bitmap::new(width, height, &INKS);
    let blank = Canvas::paper(card_width, card_height).zoomed(f32::from(percent) / 100.0);
    for (row, cards) in (0..rows).zip(cards.chunks(columns.into())) {
        let indent = if cards.len() < columns.into() { column_width / 2 } else { 0 };
        for (column, &card) in (0..columns).zip(cards) {
            let mut face = blank.clone();
            card::draw(&mut face, card);
            table.paste(&face, MARGIN + indent + column * column_width, MARGIN + row * row_height);
        }
    }
    table.to_png()
}
