//! Paints the jack, queen and king, from the drawings in `figures`.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder, Transform};

use super::canvas::{Canvas, round_pen};
use super::figures::{self, Colour, FigurePart, Style};
use super::palette::{BLACK, BLUE, Ink, RED};
use super::path;
use crate::puzzle::cards::Suit;

/// The shapes to fill, from back to front.
pub type Figure = Vec<(Path, Colour)>;

/// The figure on a card of this value, if it is a jack (11), a queen or a king.
pub fn figure(value: u32) -> Option<&'static Figure> {
    static FIGURES: LazyLock<[Figure; 3]> =
        LazyLock::new(|| [figures::JACK, figures::QUEEN, figures::KING].map(trace));
    (11..=13).contains(&value).then(|| &FIGURES[value as usize - 11])
}

/// Draws the top half of a court card's picture, centred on `middle_x`.
pub fn draw(canvas: &mut Canvas, figure: &Figure, suit: Suit, middle_x: f32) {
    let place = Transform::from_translate(middle_x, 0.0);
    for (shape, colour) in figure {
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

fn trace(parts: &[FigurePart]) -> Figure {
    figures::BACKDROP.iter().chain(parts).filter_map(trace_part).flatten().collect()
}

fn trace_part(part: &FigurePart) -> Option<Vec<(Path, Colour)>> {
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
