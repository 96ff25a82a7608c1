//! The pips, which are the suit signs ♠ ♥ ♣ ♦: their shapes, and their places on a number card.

use std::sync::LazyLock;

use tiny_skia::{Path, Transform};

use super::canvas::Canvas;
use super::palette::suit_ink;
use super::path;
use crate::puzzle::cards::Suit;

// Each sign is 100 high, around the origin.
const SPADE: &str = "M0 -50 C12 -30 44 -14 44 11 C44 25 34 33 23 33 C15 33 8 29 4 22 \
    C5 35 9 44 17 50 H-17 C-9 44 -5 35 -4 22 C-8 29 -15 33 -23 33 C-34 33 -44 25 -44 11 \
    C-44 -14 -12 -30 0 -50 Z";
const HEART: &str = "M0 -26 C4 -39 12 -47 24 -47 C37 -47 46 -37 46 -22 C46 4 14 24 0 49 \
    C-14 24 -46 4 -46 -22 C-46 -37 -37 -47 -24 -47 C-12 -47 -4 -39 0 -26 Z";
const CLUB: &str = "M0 -50 C13 -50 22 -40 22 -28 C22 -20 18 -14 13 -9 C30 -17 48 -7 48 11 \
    C48 24 39 33 27 33 C17 33 9 28 4 19 C5 34 9 44 17 50 H-17 C-9 44 -5 34 -4 19 \
    C-9 28 -17 33 -27 33 C-39 33 -48 24 -48 11 C-48 -7 -30 -17 -13 -9 C-18 -14 -22 -20 -22 -28 \
    C-22 -40 -13 -50 0 -50 Z";
const DIAMOND: &str = "M0 -52 Q17 -23 41 0 Q17 23 0 52 Q-17 23 -41 0 Q-17 -23 0 -52 Z";

/// Draws the sign of a suit around a point.
pub fn draw(canvas: &mut Canvas, suit: Suit, (x, y): (f32, f32), height: f32) {
    // They are in the order in which `Suit` lists its variants.
    static SIGNS: LazyLock<[Option<Path>; 4]> =
        LazyLock::new(|| [SPADE, HEART, CLUB, DIAMOND].map(path::parse));
    if let Some(sign) = &SIGNS[suit as usize] {
        let scale = height / 100.0;
        canvas.fill(sign, suit_ink(suit), Transform::from_translate(x, y).pre_scale(scale, scale));
    }
}

/// The places of a card's pips, from -1 (left, top) to 1 (right, bottom).
pub struct Layout {
    /// Pips of the top half that the bottom half repeats upside down.
    pub repeated: &'static [(f32, f32)],
    pub single: &'static [(f32, f32)],
}

/// The traditional layout of the values 2 to 10.
pub fn layout(value: u32) -> Option<Layout> {
    const THIRD: f32 = 1.0 / 3.0;
    const TOP: &[(f32, f32)] = &[(0.0, -1.0)];
    const CORNERS: &[(f32, f32)] = &[(-1.0, -1.0), (1.0, -1.0)];
    const CENTRE: &[(f32, f32)] = &[(0.0, 0.0)];
    const SIDES: &[(f32, f32)] = &[(-1.0, 0.0), (1.0, 0.0)];

    let (repeated, single): (&[_], &[_]) = match value {
        2 => (TOP, &[]),
        3 => (TOP, CENTRE),
        4 => (CORNERS, &[]),
        5 => (CORNERS, CENTRE),
        6 => (CORNERS, SIDES),
        7 => (CORNERS, &[(-1.0, 0.0), (1.0, 0.0), (0.0, -0.5)]),
        8 => (&[(-1.0, -1.0), (1.0, -1.0), (0.0, -0.5)], SIDES),
        9 => (&[(-1.0, -1.0), (1.0, -1.0), (-1.0, -THIRD), (1.0, -THIRD)], CENTRE),
        10 => {
            (&[(-1.0, -1.0), (1.0, -1.0), (-1.0, -THIRD), (1.0, -THIRD), (0.0, -2.0 * THIRD)], &[])
        }
        _ => return None,
    };
    Some(Layout { repeated, single })
}
