//! Makes the picture of a hand: its cards side by side, on a transparent background.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::bitmap::Bitmap;
use super::canvas::Canvas;
use super::card;
use super::palette::{BLACK, BLUE, CREAM, EDGE, GOLD, Ink, PALE_BLUE, PAPER, RED};
use crate::puzzle::cards::{Card, Hand};

const INKS: [Ink; 8] = [PAPER, EDGE, BLACK, RED, GOLD, BLUE, CREAM, PALE_BLUE];
// The two sizes of a card, in percent of its drawing.
const LARGE: u16 = 85;
const SMALL: u16 = 70;
const GAP: u16 = 10;
/// Keeps the corners of the cards clear of the rounded corners that Discord gives a picture.
const MARGIN: u16 = 4;

/// A PNG of the cards, in reading order. Any after the sixth are left out.
pub fn hand_png(cards: &[Card]) -> Vec<u8> {
    let cards = &cards[..cards.len().min(Hand::MAX_CARDS)];
    // Five in a row would be too small on a phone. Smaller cards keep a full hand under 40 KiB.
    let (columns, rows, percent): (u16, u16, u16) = match cards.len() {
        ..=2 => (2, 1, LARGE),
        3 => (3, 1, LARGE),
        4 => (4, 1, LARGE),
        _ => (3, 2, SMALL),
    };
    let (card_width, card_height) = card_size(percent);
    let (column_width, row_height) = (card_width + GAP, card_height + GAP);
    let width = columns * column_width - GAP + 2 * MARGIN;
    let height = rows * row_height - GAP + 2 * MARGIN;

    let mut table = Bitmap::new(width, height, &INKS);
    for (row, cards) in (0..rows).zip(cards.chunks(columns.into())) {
        let indent = if cards.len() < columns.into() { column_width / 2 } else { 0 };
        for (column, &card) in (0..columns).zip(cards) {
            let (left, top) = (MARGIN + indent + column * column_width, MARGIN + row * row_height);
            table.place(&face(card, percent), card_width, left, top);
        }
    }
    // At compression level 1, six court cards would be too large a file.
    table.to_png(2)
}

/// The pixels of a card. Those of the 52 in a deck are kept, in both sizes: 3.4 MiB at most.
fn face(card: Card, percent: u16) -> Cow<'static, [u8]> {
    static DECK: [[[OnceLock<Vec<u8>>; 2]; 4]; 13] =
        [const { [const { [const { OnceLock::new() }; 2] }; 4] }; 13];

    let draw = || {
        let (width, height) = card_size(percent);
        let mut canvas = Canvas::paper(width, height).zoomed(f32::from(percent) / 100.0);
        card::draw(&mut canvas, card);
        Bitmap::of(&canvas, &INKS).into_pixels()
    };
    match card.value.checked_sub(1).and_then(|rank| DECK.get(rank as usize)) {
        Some(suits) => Cow::Borrowed(
            suits[card.suit as usize][usize::from(percent == SMALL)].get_or_init(draw),
        ),
        None => Cow::Owned(draw()),
    }
}

fn card_size(percent: u16) -> (u16, u16) {
    (card::WIDTH * percent / 100, card::HEIGHT * percent / 100)
}
