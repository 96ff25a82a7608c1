//! The surface that shapes are painted on, a thin layer over the `tiny_skia` crate.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap};
use tiny_skia::{Stroke, Transform};

use super::palette::{EDGE, Ink, PAPER};
use super::path;

pub struct Canvas {
    pub width: u16,
    pub height: u16,
    pixmap: Pixmap,
    zoom: Transform,
}

impl Canvas {
    /// A blank sheet with round corners, outlined so that it shows on light and dark themes.
    pub fn paper(width: u16, height: u16) -> Self {
        const RADIUS: f32 = 17.0;
        const BORDER: f32 = 2.0;

        let pixmap = Pixmap::new(width.into(), height.into()).expect("no sheet has a side of 0");
        let mut canvas = Self { width, height, pixmap, zoom: Transform::identity() };
        for (inset, ink) in [(0.0, EDGE), (BORDER, PAPER)] {
            let (right, bottom) = (f32::from(width) - inset, f32::from(height) - inset);
            if let Some(sheet) = path::rounded(inset, inset, right, bottom, RADIUS - inset) {
                canvas.fill(&sheet, ink, Transform::identity());
            }
        }
        canvas
    }

    /// Scales all that is drawn from now on.
    pub fn zoomed(self, scale: f32) -> Self {
        Self { zoom: Transform::from_scale(scale, scale), ..self }
    }

    pub fn fill(&mut self, shape: &Path, ink: Ink, place: Transform) {
        let place = self.zoom.pre_concat(place);
        self.pixmap.fill_path(shape, &paint(ink), FillRule::Winding, place, None);
    }

    pub fn dot(&mut self, (x, y): (f32, f32), radius: f32, ink: Ink) {
        if let Some(circle) = PathBuilder::from_circle(x, y, radius) {
            self.fill(&circle, ink, Transform::identity());
        }
    }

    /// Fills the shape that has these corners.
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = (f32, f32)>, ink: Ink) {
        if let Some(shape) = path::through(corners) {
            self.fill(&shape, ink, Transform::identity());
        }
    }

    /// Draws a line through the points.
    pub fn line(&mut self, points: impl IntoIterator<Item = (f32, f32)>, width: f32, ink: Ink) {
        if let Some(line) = path::through(points) {
            self.pixmap.stroke_path(&line, &paint(ink), &round_pen(width), self.zoom, None);
        }
    }

    /// Replaces the bottom half with the top half upside down, as on a playing card.
    pub fn repeat_upside_down(&mut self) {
        let pixels = self.pixmap.pixels_mut();
        let (top, bottom) = pixels.split_at_mut(pixels.len() / 2);
        for (below, above) in bottom.iter_mut().rev().zip(top) {
            *below = *above;
        }
    }

    /// The pixels, row by row from the top, premultiplied by their opacity.
    pub fn pixels(&self) -> &[Ink] {
        self.pixmap.data().as_chunks().0
    }
}

pub fn round_pen(width: f32) -> Stroke {
    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
}

fn paint([red, green, blue, opacity]: Ink) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}
