//! Turns the drawings of the jack, queen and king into ink.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder, Transform};

use super::canvas::{Canvas, round_pen};
use super::figures::{self, Colour, Part, Style};
use super::palette::{BLACK, BLUE, Ink, RED};
use super::path;
use crate::puzzle::cards::Suit;

#[derive(Clone, Copy)]
pub enum Figure {
    Jack,
    Queen,
    King,
}

impl Figure {
    pub fn of(value: u32) -> Option<Self> {
        match value {
            11 => Some(Self::Jack),
            12 => Some(Self::Queen),
            13 => Some(Self::King),
            _ => None,
        }
    }

    /// The shapes to fill, from back to front.
    fn layers(self) -> &'static [(Path, Colour)] {
        static JACK: LazyLock<Vec<(Path, Colour)>> = LazyLock::new(|| trace(figures::JACK));
        static QUEEN: LazyLock<Vec<(Path, Colour)>> = LazyLock::new(|| trace(figures::QUEEN));
        static KING: LazyLock<Vec<(Path, Colour)>> = LazyLock::new(|| trace(figures::KING));
        match self {
            Self::Jack => &JACK,
            Self::Queen => &QUEEN,
            Self::King => &KING,
        }
    }
}

/// Draws the top half of a court card's picture, centred on `middle_x`.
pub fn draw(canvas: &mut Canvas, figure: Figure, suit: Suit, middle_x: f32) {
    let place = Transform::from_translate(middle_x, 0.0);
    for (shape, colour) in figure.layers() {
        canvas.fill(shape, ink(*colour, suit), place);
    }
}

fn ink(colour: Colour, suit: Suit) -> Ink {
    let (robe, trim) = if suit.is_red() { (RED, BLUE) } else { (BLUE, RED) };
    match colour {
        Colour::Robe => robe,
        Colour::Trim => trim,
        Colour::Plain(ink) => ink,
    }
}

fn trace(parts: &[Part]) -> Vec<(Path, Colour)> {
    figures::BACKDROP.iter().chain(parts).filter_map(trace_part).flatten().collect()
}

fn trace_part(part: &Part) -> Option<Vec<(Path, Colour)>> {
    const OUTLINE_WIDTH: f32 = 1.5;

    let mut shape = path::parse(part.data)?;
    if part.mirrored {
        let mut both = PathBuilder::new();
        both.push_path(&shape);
        both.push_path(&shape.transform(Transform::from_scale(-1.0, 1.0))?);
        shape = both.finish()?;
    }
    let line = |width| shape.stroke(&round_pen(width), 1.0);
    Some(match part.style {
        Style::Flat => vec![(shape, part.colour)],
        Style::Line(width) => vec![(line(width)?, part.colour)],
        Style::Outlined => {
            let outline = line(OUTLINE_WIDTH)?;
            vec![(shape, part.colour), (outline, Colour::Plain(BLACK))]
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_part_of_every_figure_can_be_drawn() {
        for part in [figures::BACKDROP, figures::JACK, figures::QUEEN, figures::KING].concat() {
            assert!(trace_part(&part).is_some(), "{}", part.data);
        }
    }
}
