//! A small bold typeface: the digits, the card letters and the `s` for seconds. Pictures hold no
//! words, so that they suit every language.
//!
//! Capitals and digits run from y = 0 down to the baseline at 100; the small `s` starts at 27.

use std::sync::LazyLock;

use tiny_skia::{Path, Stroke, Transform};

use super::path;
use Drawing::{Outline, Pen};

/// The height of a capital in the units of the drawings.
pub const CAPITAL_HEIGHT: f32 = 100.0;

enum Drawing {
    /// A centre line to stroke, for round shapes: the pen keeps their weight even.
    Pen(&'static str),
    /// An outline to fill, for shapes whose diagonals must be cut off horizontally.
    Outline(&'static str),
}

#[rustfmt::skip]
const DRAWINGS: [(char, Drawing); 16] = [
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
    ('s', Pen("M50 50 C48 39 41 34 30 34 C19 34 11 39 11 48 C11 57 19 60 31 63 C43 66 51 69 51 78 \
               C51 88 43 93 31 93 C18 93 10 88 8 77")),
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
