//! A small bold typeface: the digits, the card letters and what the chart's words need.
//!
//! Capitals and digits run from y = 0 down to the baseline at 100; small letters start at 27.

use std::sync::LazyLock;

use tiny_skia::{Path, Stroke, Transform};

use super::path;
use Drawing::{Outline, Pen};

/// The height of a capital in the units of the drawings.
pub const CAPITAL_HEIGHT: f32 = 100.0;

enum Drawing {
    /// The middle of the strokes, for round shapes: the pen keeps their weight even.
    Pen(&'static str),
    /// The edge itself, for shapes whose diagonals must end level.
    Outline(&'static str),
}

#[rustfmt::skip]
const DRAWINGS: [(char, Drawing); 27] = [
    ('0', Pen("M33 7 C50 7 57 23 57 50 C57 77 50 93 33 93 C16 93 9 77 9 50 C9 23 16 7 33 7 Z")),
    ('1', Outline("M23 0 H40 V100 H20 V23 Q11 31 0 35 V17 Q15 11 23 0 Z")),
    ('2', Pen("M10 33 C10 16 19 7 33 7 C46 7 55 16 55 29 C55 42 47 50 35 60 C22 71 12 79 12 91 \
               V92 H65")),
    ('3', Pen("M11 29 C12 15 20 7 33 7 C45 7 53 15 53 27 C53 41 43 48 25 48 \
               M25 48 C45 48 56 55 56 70 C56 84 47 93 33 93 C18 93 10 85 9 69")),
    ('4', Outline("M39 0 H61 V63 H73 V79 H61 V100 H42 V79 H0 V63 Z M42 24 L17 63 H42 Z")),
    ('5', Pen("M61 8 H19 L13 55 M14 54 C19 45 26 41 35 41 C48 41 56 51 56 66 C56 83 47 93 33 93 \
               C19 93 11 86 9 72")),
    ('6', Pen("M55 27 C53 14 46 7 35 7 C18 7 9 23 9 52 C9 80 17 93 34 93 C48 93 57 82 57 67 \
               C57 52 48 42 35 42 C22 42 12 52 11 67")),
    ('7', Outline("M0 0 H65 V14 C46 39 36 68 34 100 H13 C15 70 26 41 44 16 H0 Z")),
    ('8', Pen("M33 7 C46 7 54 15 54 27 C54 39 46 47 33 47 C20 47 12 39 12 27 C12 15 20 7 33 7 Z \
               M33 47 C48 47 57 56 57 70 C57 84 48 93 33 93 C18 93 9 84 9 70 C9 56 18 47 33 47 Z")),
    ('9', Pen("M11 73 C13 86 20 93 31 93 C48 93 57 77 57 48 C57 20 49 7 32 7 C18 7 9 18 9 33 \
               C9 48 18 58 31 58 C44 58 54 48 55 33")),
    ('A', Outline("M31 0 H54 L85 100 H64 L58 78 H26 L20 100 H0 Z M42 22 L30.5 62 H53.5 Z")),
    ('J', Pen("M51 0 V68 C51 85 43 93 30 93 C17 93 9 85 9 65")),
    ('Q', Pen("M41 7 C62 7 73 24 73 50 C73 76 62 93 41 93 C20 93 9 76 9 50 C9 24 20 7 41 7 Z \
               M43 67 L78 104")),
    ('K', Outline("M0 0 H20 V43 L53 0 H77 L43 42 L80 100 H56 L30 57 L20 69 V100 H0 Z")),
    ('a', Pen("M11 51 C12 39 20 34 32 34 C45 34 52 40 52 52 V100 \
               M52 62 H35 C18 62 9 67 9 78 C9 88 16 93 26 93 C40 93 52 84 52 70")),
    ('b', Pen("M9 -3 V100 M11 64 C11 45 20 34 34 34 C48 34 57 45 57 64 C57 82 48 93 34 93 \
               C20 93 11 82 11 64 Z")),
    ('d', Pen("M57 -3 V100 M9 64 C9 45 18 34 32 34 C46 34 55 45 55 64 C55 82 46 93 32 93 \
               C18 93 9 82 9 64 Z")),
    ('e', Pen("M11 63 H56 V61 C56 45 47 34 33 34 C18 34 9 46 9 64 C9 82 18 93 34 93 \
               C44 93 51 89 56 80")),
    ('i', Pen("M9 27 V100 M9 -3 V15")),
    ('l', Pen("M9 -3 V100")),
    ('m', Pen("M9 27 V100 M9 62 C11 44 19 34 32 34 C43 34 48 41 48 54 V100 \
               M48 60 C50 44 58 34 71 34 C82 34 87 41 87 54 V100")),
    ('n', Pen("M9 27 V100 M9 64 C11 44 21 34 35 34 C47 34 53 41 53 55 V100")),
    ('o', Pen("M34 34 C50 34 59 46 59 64 C59 81 50 93 34 93 C18 93 9 81 9 64 C9 46 18 34 34 34 Z")),
    ('s', Pen("M50 50 C48 39 41 34 30 34 C19 34 11 39 11 48 C11 57 19 60 31 63 C43 66 51 69 51 78 \
               C51 88 43 93 31 93 C18 93 10 88 8 77")),
    ('t', Pen("M0 35 H43 M20 8 V78 C20 89 24 92 33 92 H43")),
    ('w', Outline("M0 27 H19 L30 77 L42 27 H58 L70 77 L81 27 H100 L80 100 H62 L50 51 L38 100 \
                   H20 Z")),
    ('.', Outline("M0 80 H20 V100 H0 Z")),
];

/// The shape to fill for a character, if the typeface has it.
pub fn glyph(character: char) -> Option<&'static Path> {
    static SHAPES: LazyLock<Vec<Option<Path>>> =
        LazyLock::new(|| DRAWINGS.iter().map(|(_, drawing)| shape(drawing)).collect());
    let place = DRAWINGS.iter().position(|&(drawn, _)| drawn == character)?;
    SHAPES[place].as_ref()
}

fn shape(drawing: &Drawing) -> Option<Path> {
    const STEM_WIDTH: f32 = 19.0;
    // Level strokes look heavier than upright ones, so they are made thinner: the drawing is
    // stretched in height, traced with a round pen and squashed back.
    const STRETCH: f32 = 1.2;

    match drawing {
        Outline(data) => path::parse(data),
        Pen(data) => path::parse(data)?
            .transform(Transform::from_scale(1.0, STRETCH))?
            .stroke(&Stroke { width: STEM_WIDTH, ..Stroke::default() }, 1.0)?
            .transform(Transform::from_scale(1.0, STRETCH.recip())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_glyph_stands_on_the_baseline() {
        for (character, _) in DRAWINGS {
            let bounds = glyph(character).and_then(Path::compute_tight_bounds).unwrap();
            let allowed = if character == 'Q' { 12.0 } else { 2.0 };
            assert!((bounds.bottom() - CAPITAL_HEIGHT).abs() < allowed, "{character}: {bounds:?}");
        }
    }
}
