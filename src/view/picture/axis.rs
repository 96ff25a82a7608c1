//! Chooses the range and the labels of the chart's vertical axis, which shows seconds.

/// The axis runs from zero to `step_ms * steps`, with a label at each step.
#[derive(Debug, PartialEq, Eq)]
pub struct Axis {
    pub step_ms: u32,
    pub steps: u16,
}

impl Axis {
    const MAX_STEPS: u16 = 4;

    /// The shortest axis with round labels that holds the median and every time but the outliers.
    pub fn fitting(sorted_ms: &[u32]) -> Self {
        let upper_quartile = sorted_ms.get(sorted_ms.len().saturating_sub(1) * 3 / 4);
        let limit = upper_quartile.map_or(0, |quartile| quartile.saturating_mul(5) / 2);
        let usual = sorted_ms.iter().copied().rfind(|&time| time <= limit);
        let highest = usual.max(median(sorted_ms)).unwrap_or(0);

        let round_steps = (3..=9).flat_map(|zeros| [1, 2, 5].map(|n| n * 10_u64.pow(zeros)));
        round_steps
            .filter_map(|step_ms| u32::try_from(step_ms).ok())
            .flat_map(|step_ms| (1..=Self::MAX_STEPS).map(move |steps| Self { step_ms, steps }))
            .find(|axis| axis.top_ms() >= highest)
            .unwrap_or(Self { step_ms: u32::MAX, steps: 1 })
    }

    pub fn top_ms(&self) -> u32 {
        self.step_ms.saturating_mul(self.steps.into())
    }
}

/// The middle time, or halfway between the two in the middle.
pub fn median(sorted_ms: &[u32]) -> Option<u32> {
    let lower = sorted_ms.get(sorted_ms.len().checked_sub(1)? / 2)?;
    Some(lower.midpoint(sorted_ms[sorted_ms.len() / 2]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_axis_is_round_and_just_long_enough() {
        assert_eq!(Axis::fitting(&[0]), Axis { step_ms: 1_000, steps: 1 });
        assert_eq!(Axis::fitting(&[4_000]), Axis { step_ms: 1_000, steps: 4 });
        assert_eq!(Axis::fitting(&[4_001]), Axis { step_ms: 2_000, steps: 3 });
        assert_eq!(Axis::fitting(&[9_000, 14_200]), Axis { step_ms: 5_000, steps: 3 });
        assert_eq!(Axis::fitting(&[600_000]), Axis { step_ms: 200_000, steps: 3 });
    }

    #[test]
    fn the_axis_leaves_out_an_outlier_but_never_the_median() {
        assert_eq!(Axis::fitting(&[4_000, 7_000, 600_000]).top_ms(), 8_000);
        assert_eq!(Axis::fitting(&[4_000, 600_000]).top_ms(), 400_000);
    }

    #[test]
    fn the_median_of_an_even_count_is_between_two_times() {
        assert_eq!(median(&[]), None);
        assert_eq!(median(&[1, 2, 90]), Some(2));
        assert_eq!(median(&[1, 2, 4, 90]), Some(3));
    }
}
