//! The drawings of the jack, queen and king, each a list of parts from back to front.
//!
//! The unit is a pixel of the full card. x = 0 is its middle, and y runs from its top to its waist
//! at 140. The corner index takes the top left, and the value covers the chest.

use super::palette::{self, Ink};
use Colour::{Plain, Robe, Trim};

#[derive(Clone, Copy)]
pub struct FigurePart {
    pub data: &'static str,
    pub colour: Colour,
    pub style: Style,
    pub mirrored: bool,
}

/// The robe is red in the red suits and blue in the black ones; the trim is the other way round.
#[derive(Clone, Copy)]
pub enum Colour {
    Robe,
    Trim,
    Plain(Ink),
}

#[derive(Clone, Copy)]
pub enum Style {
    Flat,
    Outlined,
    /// A line of this width. One of almost no length is a dot.
    Line(f32),
}

const fn flat(colour: Colour, data: &'static str) -> FigurePart {
    FigurePart { data, colour, style: Style::Flat, mirrored: false }
}

const fn outlined(colour: Colour, data: &'static str) -> FigurePart {
    FigurePart { data, colour, style: Style::Outlined, mirrored: false }
}

const fn line(colour: Colour, width: f32, data: &'static str) -> FigurePart {
    FigurePart { data, colour, style: Style::Line(width), mirrored: false }
}

/// The part and its mirror image. A symmetric shape is written as its right half, left open.
const fn both(part: FigurePart) -> FigurePart {
    FigurePart { mirrored: true, ..part }
}

const BLACK: Colour = Plain(palette::BLACK);
const GOLD: Colour = Plain(palette::GOLD);
const RED: Colour = Plain(palette::RED);
const SKIN: Colour = Plain(palette::CREAM);
const WHITE: Colour = Plain(palette::PAPER);

pub const BACKDROP: &[FigurePart] = &[flat(
    Plain(palette::PALE_BLUE),
    "M-40 12 H79 Q88 12 88 21 V141 H-88 V110 Q-88 101 -79 101 H-57 Q-48 101 -48 92 V20 \
     Q-48 12 -40 12 Z",
)];

const FACE: FigurePart = both(outlined(SKIN, "M0 44 H18 V68 C18 81 9 90 0 90"));
const EYES: FigurePart = both(flat(BLACK, "M5 63.5 Q9 58.5 13.5 63.5 Q9 67 5 63.5 Z"));
const NOSE: FigurePart = line(BLACK, 1.3, "M1 63 L3.5 73 L-1 74");

pub const JACK: &[FigurePart] = &[
    // Halberd
    outlined(GOLD, "M62 40 H67 V120 H62 Z"),
    outlined(
        WHITE,
        "M64.5 17 L70 33 L67 42 Q75 42 79 36 Q87 51 79 66 Q75 59 67 58 H62 V55 \
                     L51 50 L62 45 V42 L59 33 Z",
    ),
    // Doublet with slashed sleeves
    both(outlined(Robe, "M0 96 H20 C54 100 78 112 80 142 H0")),
    both(line(GOLD, 4.0, "M51 114 Q57 126 57 141 M63 120 Q68 129 69 141")),
    both(outlined(Trim, "M0 96 H20 L38 100 Q47 118 46 142 H0")),
    // Hair, collar and face
    both(outlined(GOLD, "M0 46 H21 C27 56 26 68 29 76 C32 86 22 90 15 85 H0")),
    both(outlined(WHITE, "M0 84 H12 L31 97 L17 107 L0 98")),
    FACE,
    EYES,
    NOSE,
    both(line(BLACK, 1.4, "M5 57.5 Q10 55 14 57.5")),
    line(RED, 2.0, "M-5.5 79.5 Q0 83 5.5 79"),
    // Feathered cap
    outlined(
        WHITE,
        "M10 40 C14 22 32 14 51 18 C46 21 46 23 46 25 C41 26 40 28 39 32 \
                     C30 33 24 38 20 45 Z",
    ),
    outlined(Robe, "M-21 47 C-40 42 -34 25 -10 24 C10 23 28 30 22 47 Z"),
    outlined(Trim, "M-22 44 Q0 39 22 44 V53 Q0 47 -22 53 Z"),
    line(GOLD, 7.0, "M14 46 H14.1"),
];

pub const QUEEN: &[FigurePart] = &[
    // Rose
    line(BLACK, 2.0, "M64 60 Q60 85 63 116"),
    outlined(GOLD, "M62 92 Q64 77 79 76 Q77 91 62 92 Z M62 84 Q49 83 47 70 Q60 71 62 84 Z"),
    outlined(
        RED,
        "M58 39 C55 26 73 26 70 39 C82 32 87 49 74 51 C84 60 70 70 64 58 \
                   C58 70 44 60 54 51 C41 49 46 32 58 39 Z",
    ),
    line(GOLD, 9.0, "M64 47.5 H64.1"),
    // Gown
    both(outlined(Robe, "M0 98 H20 C52 102 74 114 80 142 H0")),
    both(outlined(Trim, "M0 98 H20 L40 102 Q54 118 55 142 H0")),
    both(line(GOLD, 3.0, "M37 104 Q50 119 51 141")),
    both(line(WHITE, 4.5, "M56 116 H56.1 M62 125 H62.1 M66 135 H66.1")),
    // Hair, neck and face
    both(outlined(BLACK, "M0 42 H19 C30 52 26 66 31 77 C38 90 33 103 20 103 H0")),
    both(outlined(SKIN, "M0 84 H7 Q7 95 19 99 Q14 110 0 110")),
    both(outlined(SKIN, "M0 48 Q6 56 18 58 V67 C18 80 8 89 0 89")),
    both(line(GOLD, 5.0, "M21 76 V78")),
    EYES,
    both(line(BLACK, 1.2, "M12 63 L15.5 61")),
    line(BLACK, 1.1, "M-2 73 Q0 75 2 73"),
    both(flat(RED, "M0 78.5 Q2.5 76.5 6 79.5 Q3 83.5 0 83.5")),
    // Crown
    both(outlined(
        GOLD,
        "M0 22 Q3 32 8 35 Q13 33 15 26 Q17 34 20 36 Q25 35 29 31 L21 49 Q10 45 0 45",
    )),
    both(line(Trim, 5.5, "M15 24 H15.1 M29.5 29 H29.6")),
    line(Robe, 6.5, "M0 20 V20.1 M0 38.5 V38.6"),
];

pub const KING: &[FigurePart] = &[
    // Robe with ermine
    both(outlined(Robe, "M0 94 H22 C56 99 80 110 82 142 H0")),
    both(line(GOLD, 4.0, "M60 118 Q67 128 68 141")),
    both(outlined(WHITE, "M0 92 H22 L42 97 Q55 116 55 142 H0")),
    both(flat(BLACK, "M36 102 L39 110 H33 Z M44 115 L47 123 H41 Z M47 129 L50 137 H44 Z")),
    // Sword
    outlined(WHITE, "M59 31 L65 18 L71 31 V88 H59 Z"),
    line(BLACK, 1.0, "M65 32 V86"),
    outlined(Trim, "M62 92 H68 V112 H62 Z"),
    outlined(GOLD, "M50 84 Q65 89 80 84 V92 Q65 96 50 92 Z"),
    outlined(SKIN, "M61 98 H70 Q74 98 74 105 Q74 113 69 113 H61 Q56 113 56 105 Q56 98 61 98 Z"),
    // Hair, face and beard
    both(outlined(WHITE, "M0 46 H21 C28 56 26 68 31 77 C36 88 25 94 17 88 H0")),
    FACE,
    both(outlined(WHITE, "M0 78 Q12 78 18 68 C23 84 14 96 0 101")),
    both(outlined(WHITE, "M0 75 C6 72 10 78 17 77 C13 84 4 83 0 78.5")),
    line(RED, 2.0, "M-3 84.5 H3"),
    both(line(BLACK, 1.0, "M4 89 L3 94 M11 86 L8 92")),
    EYES,
    NOSE,
    both(line(BLACK, 2.0, "M4.5 58.5 Q10 55 15 58")),
    // Crown
    both(flat(Robe, "M0 24 Q22 24 23 44 H0")),
    both(outlined(GOLD, "M0 18 L7 28 L4 31 L13 38 L30 25 L23 46 H0")),
    both(outlined(GOLD, "M0 44 H23.5 V52 H0")),
    both(line(Trim, 4.5, "M0 48 H0.1 M14 48 H14.1")),
];
