//! Draws the line chart of a player's recent solve times.

use std::time::Duration;

use super::axis::{Axis, median};
use super::bitmap::Bitmap;
use super::canvas::Canvas;
use super::palette::{BLACK, BLUE, EDGE, GOLD, Ink, PALE_BLUE, PAPER, RED, SLATE};
use super::text::Text;

const INKS: [Ink; 8] = [PAPER, EDGE, BLACK, SLATE, BLUE, PALE_BLUE, GOLD, RED];
const MAX_TIMES: usize = 30;

const WIDTH: u16 = 720;
const HEIGHT: u16 = 400;
const LABEL_HEIGHT: f32 = 20.0;
const LEGEND_Y: f32 = 40.0;

// The edges of the grid.
const LEFT: f32 = 104.0;
const RIGHT: f32 = 692.0;
const TOP: f32 = 132.0;
const BOTTOM: f32 = 344.0;
/// Where a time that is off the axis is marked.
const OUTLIER_Y: f32 = TOP - 18.0;

/// A time, and where it is plotted.
struct Mark {
    time_ms: u32,
    at: (f32, f32),
}

/// A PNG of the last 30 solve times, given oldest first, with the best and the median marked.
///
/// A time far above the rest becomes a labelled arrow over the grid, so it cannot flatten them.
pub fn chart_png(times_ms: &[u32]) -> Vec<u8> {
    let times_ms = &times_ms[times_ms.len().saturating_sub(MAX_TIMES)..];
    let mut sorted_ms = times_ms.to_vec();
    sorted_ms.sort_unstable();
    let axis = Axis::fitting(&sorted_ms);
    let marks = plot(times_ms, &axis);

    let mut canvas = Canvas::paper(WIDTH, HEIGHT);
    shade_under(&mut canvas, &marks);
    draw_grid(&mut canvas, &axis);
    let best = marks.iter().min_by_key(|mark| mark.time_ms);
    if let (Some(best), Some(median_ms)) = (best, median(&sorted_ms)) {
        draw_dashes(&mut canvas, LEFT, RIGHT, y_of(median_ms, &axis));
        draw_times(&mut canvas, &marks, &axis);
        draw_best(&mut canvas, best.at);
        draw_legend(&mut canvas, best.time_ms, median_ms);
    }
    if marks.len() > 1 {
        draw_arrow_of_time(&mut canvas);
    }

    // A chart is mostly blank, so compression level 1 is enough.
    Bitmap::of(&canvas, &INKS).to_png(1)
}

/// Spreads the times evenly from left to right; a lone one goes in the middle.
fn plot(times_ms: &[u32], axis: &Axis) -> Vec<Mark> {
    const INSET: f32 = 14.0;
    let gaps = u16::try_from(times_ms.len().saturating_sub(1)).unwrap_or(u16::MAX);
    let mark = |(place, &time_ms)| {
        let along = if gaps == 0 { 0.5 } else { f32::from(place) / f32::from(gaps) };
        let x = LEFT + INSET + along * (RIGHT - LEFT - 2.0 * INSET);
        Mark { time_ms, at: (x, y_of(time_ms, axis)) }
    };
    (0..=gaps).zip(times_ms).map(mark).collect()
}

fn y_of(time_ms: u32, axis: &Axis) -> f32 {
    if time_ms > axis.top_ms() {
        return OUTLIER_Y;
    }
    let [time, top] = [time_ms, axis.top_ms()].map(|ms| Duration::from_millis(ms.into()));
    BOTTOM - time.div_duration_f32(top) * (BOTTOM - TOP)
}

fn shade_under(canvas: &mut Canvas, marks: &[Mark]) {
    if let [first, .., last] = marks {
        let floor = [(last.at.0, BOTTOM), (first.at.0, BOTTOM)];
        canvas.polygon(marks.iter().map(|mark| mark.at).chain(floor), PALE_BLUE);
    }
}

fn draw_grid(canvas: &mut Canvas, axis: &Axis) {
    for step in 0..=axis.steps {
        let time_ms = axis.step_ms.saturating_mul(step.into());
        let y = y_of(time_ms, axis).round();
        let half_width = if step == 0 { 1.0 } else { 0.0 };
        let (above, below) = (y - half_width, y + 1.0);
        canvas.polygon([(LEFT, above), (RIGHT, above), (RIGHT, below), (LEFT, below)], EDGE);
        let label = Text::new(&whole_seconds(time_ms), LABEL_HEIGHT).fit(LEFT - 24.0);
        label.draw_from(canvas, (LEFT - 14.0 - label.width(), y), SLATE);
    }
}

fn draw_dashes(canvas: &mut Canvas, left: f32, right: f32, y: f32) {
    const DASH: f32 = 12.0;
    const PERIOD: f32 = 24.0;
    let starts = std::iter::successors(Some(left), |x| Some(x + PERIOD));
    for x in starts.take_while(|x| x + DASH <= right) {
        canvas.line([(x, y), (x + DASH, y)], 3.5, BLACK);
    }
}

fn draw_times(canvas: &mut Canvas, marks: &[Mark], axis: &Axis) {
    canvas.line(marks.iter().map(|mark| mark.at), 4.5, BLUE);
    let (mut outliers, usual): (Vec<_>, Vec<_>) =
        marks.iter().partition(|mark| mark.time_ms > axis.top_ms());
    for mark in usual {
        canvas.dot(mark.at, 6.5, BLUE);
    }
    // Where labels would collide, the longest time keeps its own.
    outliers.sort_by_key(|mark| std::cmp::Reverse(mark.time_ms));
    let mut labelled: Vec<(f32, f32)> = Vec::new();
    for &Mark { time_ms, at: (x, y) } in outliers {
        canvas.polygon([(x, y - 12.0), (x + 10.0, y + 6.0), (x - 10.0, y + 6.0)], RED);
        let label = Text::new(&whole_seconds(time_ms), LABEL_HEIGHT);
        let reach = label.width() / 2.0 + 6.0;
        let x = x.min(f32::from(WIDTH) - 8.0 - reach);
        if labelled.iter().all(|(other, other_reach)| (x - other).abs() >= reach + other_reach) {
            label.draw_centred(canvas, (x, y - 28.0), RED);
            labelled.push((x, reach));
        }
    }
}

fn draw_best(canvas: &mut Canvas, at: (f32, f32)) {
    canvas.dot(at, 13.0, BLACK);
    canvas.dot(at, 10.5, GOLD);
}

/// From the oldest time to the newest.
fn draw_arrow_of_time(canvas: &mut Canvas) {
    let y = BOTTOM + 28.0;
    canvas.line([(LEFT, y), (RIGHT - 14.0, y)], 3.0, SLATE);
    canvas.polygon([(RIGHT, y), (RIGHT - 20.0, y - 9.0), (RIGHT - 20.0, y + 9.0)], SLATE);
}

/// The two marks with their times. The caption, which can be translated, says what they are.
fn draw_legend(canvas: &mut Canvas, best_ms: u32, median_ms: u32) {
    let entry = |time_ms| Text::new(&tenths(time_ms), 26.0).fit(270.0);
    draw_best(canvas, (41.0, LEGEND_Y));
    entry(best_ms).draw_from(canvas, (66.0, LEGEND_Y), BLACK);

    let median = entry(median_ms);
    let left = RIGHT - median.width();
    draw_dashes(canvas, left - 52.0, left - 12.0, LEGEND_Y + 2.0);
    median.draw_from(canvas, (left, LEGEND_Y), BLACK);
}

fn whole_seconds(time_ms: u32) -> String {
    format!("{} s", time_ms.saturating_add(500) / 1000)
}

fn tenths(time_ms: u32) -> String {
    let tenths = time_ms.saturating_add(50) / 100;
    format!("{}.{} s", tenths / 10, tenths % 10)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_rounded_to_the_nearest() {
        assert_eq!([0, 14_249, 59_950].map(tenths), ["0.0 s", "14.2 s", "60.0 s"]);
        assert_eq!([0, 58_499, 599_500].map(whole_seconds), ["0 s", "58 s", "600 s"]);
    }
}
