//! Lays out and draws one line of text in the typeface of `glyphs`.

use tiny_skia::{Path, Transform};

use super::canvas::Canvas;
use super::glyphs::{CAPITAL_HEIGHT, glyph};
use super::palette::Ink;

const LETTER_GAP: f32 = 9.0;
const SPACE_WIDTH: f32 = 28.0;

/// A line of text, ready to measure and draw. A character with no glyph becomes a space.
pub struct Text {
    /// Each glyph and how far right it is moved, in the glyphs' own units.
    glyphs: Vec<(&'static Path, f32)>,
    length: f32,
    scale_x: f32,
    scale_y: f32,
}

impl Text {
    /// `height` is that of a capital or a digit, in pixels.
    pub fn new(text: &str, height: f32) -> Self {
        let mut glyphs = Vec::new();
        let mut next = 0.0;
        for character in text.chars() {
            if let Some(shape) = glyph(character) {
                glyphs.push((shape, next - shape.bounds().left()));
                next += shape.bounds().width() + LETTER_GAP;
            } else {
                next += SPACE_WIDTH;
            }
        }
        let scale = height / CAPITAL_HEIGHT;
        Self { glyphs, length: next - LETTER_GAP, scale_x: scale, scale_y: scale }
    }

    /// Narrows text that is wider than `width`, and shrinks it once it would look squeezed.
    pub fn fit(mut self, width: f32) -> Self {
        const NARROWEST: f32 = 0.8;
        self.scale_x = self.scale_x.min(width / self.length);
        self.scale_y = self.scale_y.min(self.scale_x / NARROWEST);
        self
    }

    pub fn width(&self) -> f32 {
        self.length * self.scale_x
    }

    pub fn draw_centred(&self, canvas: &mut Canvas, (x, y): (f32, f32), ink: Ink) {
        self.draw_from(canvas, (x - self.width() / 2.0, y), ink);
    }

    /// `y` is halfway up the capitals.
    pub fn draw_from(&self, canvas: &mut Canvas, (left, y): (f32, f32), ink: Ink) {
        let top = y - CAPITAL_HEIGHT * self.scale_y / 2.0;
        let line = Transform::from_translate(left, top).pre_scale(self.scale_x, self.scale_y);
        for &(shape, offset) in &self.glyphs {
            canvas.fill(shape, ink, line.pre_translate(offset, 0.0));
        }
    }
}
