//! Draws the face of one card.

use super::canvas::Canvas;
use super::court::{self, Figure};
use super::palette::{BLACK, GOLD, PAPER, suit_ink};
use super::pips::{self, Layout};
use super::text::Text;
use crate::puzzle::cards::{Card, Suit};

pub const WIDTH: u16 = 200;
pub const HEIGHT: u16 = 280;
const CENTRE: (f32, f32) = (WIDTH as f32 / 2.0, HEIGHT as f32 / 2.0);

/// Prints a card on a blank sheet of [`WIDTH`] by [`HEIGHT`].
///
/// Only the top half is drawn and then repeated; what must stay upright comes after that.
pub fn draw(canvas: &mut Canvas, card: Card) {
    if let Some(layout) = pips::layout(card.value) {
        number_card(canvas, card, &layout);
    } else if let Some(figure) = court::figure(card.value) {
        court_card(canvas, card, figure);
    } else if card.value == 1 {
        ace(canvas, card);
    } else {
        big_number(canvas, card);
    }
}

fn number_card(canvas: &mut Canvas, card: Card, layout: &Layout) {
    // The fewer the pips, the more room each has.
    let height = match card.value {
        ..=3 => 58.0,
        4..=8 => 42.0,
        _ => 37.0,
    };
    let draw_pips = |canvas: &mut Canvas, places: &[(f32, f32)]| {
        for (x, y) in places {
            pips::draw(canvas, card.suit, (CENTRE.0 + x * 32.0, CENTRE.1 + y * 78.0), height);
        }
    };
    corner_index(canvas, card);
    draw_pips(canvas, layout.repeated);
    canvas.repeat_upside_down();
    draw_pips(canvas, layout.single);
}

fn court_card(canvas: &mut Canvas, card: Card, figure: &Figure) {
    court::draw(canvas, figure, card.suit, CENTRE.0);
    corner_index(canvas, card);
    canvas.repeat_upside_down();
    for (radius, ink) in [(39.0, BLACK), (37.5, GOLD), (33.5, PAPER)] {
        canvas.dot(CENTRE, radius, ink);
    }
    let value = Text::new(&card.value.to_string(), 40.0).fit(46.0);
    value.draw_centred(canvas, (CENTRE.0 - 1.0, CENTRE.1), suit_ink(card.suit));
}

fn ace(canvas: &mut Canvas, card: Card) {
    corner_index(canvas, card);
    canvas.repeat_upside_down();
    pips::draw(canvas, card.suit, CENTRE, 132.0);
    if card.suit == Suit::Clubs {
        // Closes the gaps between the leaves, which would run into the digit.
        canvas.dot((CENTRE.0, CENTRE.1 - 4.0), 33.0, BLACK);
    }
    // The digit sits on the widest part of the suit's sign, a little to the left for its hook.
    let rise = if card.suit.is_red() { 0.0 } else { 5.0 };
    Text::new("1", 52.0).draw_centred(canvas, (CENTRE.0 - 3.5, CENTRE.1 - rise), PAPER);
}

/// A value that no deck has. It is not repeated in the corners, where 16 would also read as 91.
fn big_number(canvas: &mut Canvas, card: Card) {
    pips::draw(canvas, card.suit, (38.0, 42.0), 46.0);
    canvas.repeat_upside_down();
    let value = Text::new(&card.value.to_string(), 96.0).fit(168.0);
    value.draw_centred(canvas, CENTRE, suit_ink(card.suit));
}

fn corner_index(canvas: &mut Canvas, card: Card) {
    const X: f32 = 28.0;
    let rank = card.letter().map_or_else(|| card.value.to_string(), String::from);
    Text::new(&rank, 44.0).fit(37.0).draw_centred(canvas, (X, 37.0), suit_ink(card.suit));
    pips::draw(canvas, card.suit, (X - 1.0, 80.0), 26.0);
}
