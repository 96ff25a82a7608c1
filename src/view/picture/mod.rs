//! The picture of a hand and the chart of solve times.
