//! Builds the outlines of shapes, mostly from SVG path data such as `M0 0 H10 V10 Z`.

use tiny_skia::{Path, PathBuilder};

/// Reads the absolute commands `M`, `L`, `H`, `V`, `Q`, `C` and `Z`, with spaces between numbers.
pub fn parse(data: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (start, command) in data.match_indices(char::is_alphabetic) {
        let arguments = data[start + command.len()..].split(char::is_alphabetic).next()?;
        let numbers: Vec<f32> =
            arguments.split_whitespace().map(|word| word.parse().ok()).collect::<Option<_>>()?;
        match (command, numbers.as_slice()) {
            ("M", &[x, y]) => path.move_to(x, y),
            ("L", &[x, y]) => path.line_to(x, y),
            ("H", &[x]) => path.line_to(x, path.last_point()?.y),
            ("V", &[y]) => path.line_to(path.last_point()?.x, y),
            ("Q", &[x1, y1, x, y]) => path.quad_to(x1, y1, x, y),
            ("C", &[x1, y1, x2, y2, x, y]) => path.cubic_to(x1, y1, x2, y2, x, y),
            ("Z", []) => path.close(),
            _ => return None,
        }
    }
    path.finish()
}

/// A rectangle with round corners.
pub fn rounded(left: f32, top: f32, right: f32, bottom: f32, radius: f32) -> Option<Path> {
    // The straight parts of the edges run from x1 to x2, and from y1 to y2.
    let (x1, x2, y1, y2) = (left + radius, right - radius, top + radius, bottom - radius);
    parse(&format!(
        "M{x1} {top} H{x2} Q{right} {top} {right} {y1} V{y2} Q{right} {bottom} {x2} {bottom} \
         H{x1} Q{left} {bottom} {left} {y2} V{y1} Q{left} {top} {x1} {top} Z"
    ))
}

/// Straight lines from each point to the next.
pub fn through(points: impl IntoIterator<Item = (f32, f32)>) -> Option<Path> {
    let mut points = points.into_iter();
    let mut path = PathBuilder::new();
    let (x, y) = points.next()?;
    path.move_to(x, y);
    for (x, y) in points {
        path.line_to(x, y);
    }
    path.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn path_data_gives_the_points_written() {
        let path = parse("M-1 2 H3.5 V8 L0 9 Z").unwrap();
        let points: Vec<_> = path.points().iter().map(|point| (point.x, point.y)).collect();
        assert_eq!(points, [(-1.0, 2.0), (3.5, 2.0), (3.5, 8.0), (0.0, 9.0)]);
    }

    #[test]
    fn faulty_path_data_is_refused() {
        for data in ["", "H4", "M0 0 L1", "M0 0 l1 1", "M0 0 L1,1", "M0 0 é1 1"] {
            assert!(parse(data).is_none(), "{data:?}");
        }
    }
}
