//! A finished picture at one byte a pixel, and its encoding as a PNG file.
//!
//! Each byte is an index into a [`Palette`], which keeps the files small.

use super::canvas::Canvas;
use super::palette::{Ink, Palette};

pub struct Bitmap {
    width: u16,
    height: u16,
    palette: Palette,
    pixels: Vec<u8>,
}

impl Bitmap {
    /// A transparent picture that can hold these inks and their blends.
    pub fn new(width: u16, height: u16, inks: &[Ink]) -> Self {
        let pixels = vec![0; usize::from(width) * usize::from(height)];
        Self { width, height, palette: Palette::blending(inks), pixels }
    }

    /// What is painted on a canvas, in the nearest blends of these inks.
    pub fn of(canvas: &Canvas, inks: &[Ink]) -> Self {
        let mut palette = Palette::blending(inks);
        let mut pixels = Vec::with_capacity(canvas.pixels().len());
        // Most of a picture is long runs of one colour, which need one look-up each.
        for run in canvas.pixels().chunk_by(|a, b| a == b) {
            pixels.resize(pixels.len() + run.len(), palette.index_of(run[0]));
        }
        Self { width: canvas.width, height: canvas.height, palette, pixels }
    }

    /// Copies in the pixels of another bitmap that has the same inks.
    pub fn place(&mut self, pixels: &[u8], width: u16, left: u16, top: u16) {
        let rows = self.pixels.chunks_exact_mut(self.width.into()).skip(top.into());
        for (row, placed) in rows.zip(pixels.chunks_exact(width.into())) {
            row[left.into()..][..placed.len()].copy_from_slice(placed);
        }
    }

    pub fn into_pixels(self) -> Vec<u8> {
        self.pixels
    }

    /// `effort` is the deflate level, from 1 (fastest) to 9 (smallest).
    pub fn to_png(&self, effort: u8) -> Vec<u8> {
        self.encode(effort).expect("the pixels match the header, and writing to memory cannot fail")
    }

    fn encode(&self, effort: u8) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width.into(), self.height.into());
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.rgb());
        encoder.set_trns(self.palette.opacities());
        encoder.set_deflate_compression(png::DeflateCompression::Level(effort));
        // Filters predict a pixel from its neighbours' values, which mean nothing for indices.
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(file)
    }
}
