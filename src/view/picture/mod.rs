//! The picture of a hand and the chart of solve times.
//!
//! Every shape, letters included, is a path in this module, so no font or image file is needed.
//! A picture is painted on a `Canvas` in a few inks, reduced to a `Palette` of their blends and
//! saved at one byte a pixel. The deck's faces are drawn once and kept.

mod axis;
mod bitmap;
mod canvas;
mod card;
mod chart;
mod court;
mod figures;
mod glyphs;
mod hand;
mod palette;
mod path;
mod pips;
#[cfg(test)]
mod tests;
mod text;

pub use chart::chart_png;
pub use hand::hand_png;
