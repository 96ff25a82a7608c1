//! The colours of the pictures.
//!
//! Shapes are painted in a few solid colours, the *inks*. Smooth edges add mixtures of them, so a
//! picture is saved with a [`Palette`] of the inks and some blends of each pair.

use rustc_hash::FxHashMap;

use crate::puzzle::cards::Suit;

/// Red, green, blue and opacity.
pub type Ink = [u8; 4];

pub const CLEAR: Ink = [0, 0, 0, 0];
pub const PAPER: Ink = [0xff, 0xff, 0xff, 0xff];
/// Outlines white paper on a white page.
pub const EDGE: Ink = [0xb4, 0xb8, 0xc2, 0xff];
pub const BLACK: Ink = [0x1c, 0x1e, 0x2b, 0xff];
pub const RED: Ink = [0xd2, 0x20, 0x34, 0xff];
pub const GOLD: Ink = [0xf5, 0xb8, 0x2e, 0xff];
pub const CREAM: Ink = [0xff, 0xf0, 0xd9, 0xff];
/// The accent colour of the embeds.
pub const BLUE: Ink = [0x58, 0x65, 0xf2, 0xff];
pub const PALE_BLUE: Ink = [0xe9, 0xeb, 0xfd, 0xff];
pub const SLATE: Ink = [0x55, 0x5a, 0x6b, 0xff];

pub fn suit_ink(suit: Suit) -> Ink {
    if suit.is_red() { RED } else { BLACK }
}

/// At most 256 colours, premultiplied by their opacity as a canvas holds them.
pub struct Palette {
    colours: Vec<Ink>,
    nearest: FxHashMap<u32, u8>,
}

impl Palette {
    /// [`CLEAR`] at index 0, the inks, and the blends that smooth an edge between any two.
    pub fn blending(inks: &[Ink]) -> Self {
        let mut colours = vec![CLEAR];
        colours.extend(inks);
        // Only the paper's edge ever meets the page behind it.
        let mut pairs = vec![(CLEAR, EDGE)];
        for (place, &first) in inks.iter().enumerate() {
            pairs.extend(inks[..place].iter().map(|&second| (first, second)));
        }
        for (from, to) in pairs {
            colours.extend((1..BLEND_STEPS).map(|step| blend(from, to, step)));
        }
        Self { colours, nearest: FxHashMap::default() }
    }

    /// The index of the colour most like `pixel`.
    pub fn index_of(&mut self, pixel: Ink) -> u8 {
        *self.nearest.entry(u32::from_ne_bytes(pixel)).or_insert_with(|| {
            let indexed = (0..=u8::MAX).zip(&self.colours);
            indexed.min_by_key(|&(_, &colour)| distance(colour, pixel)).map_or(0, |(at, _)| at)
        })
    }

    /// Red, green and blue of each colour in turn, no longer premultiplied.
    pub fn rgb(&self) -> Vec<u8> {
        let straight = |&[red, green, blue, opacity]: &Ink| {
            if opacity == u8::MAX { [red, green, blue] } else { [EDGE[0], EDGE[1], EDGE[2]] }
        };
        self.colours.iter().flat_map(straight).collect()
    }

    pub fn opacities(&self) -> Vec<u8> {
        self.colours.iter().map(|&[.., opacity]| opacity).collect()
    }
}

/// Smooth to the eye, and leaves room in the palette for eight inks.
const BLEND_STEPS: u16 = 8;

fn blend(from: Ink, to: Ink, step: u16) -> Ink {
    std::array::from_fn(|channel| {
        let sum = u16::from(from[channel]) * (BLEND_STEPS - step) + u16::from(to[channel]) * step;
        u8::try_from(sum / BLEND_STEPS).unwrap_or(u8::MAX)
    })
}

fn distance(first: Ink, second: Ink) -> u32 {
    first.iter().zip(second).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
