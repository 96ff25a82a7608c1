//! What the model knows about a hand.
//!
//! Most features look at the hand's *routes*: all its solutions in normal form, rearrangements
//! included, since a player may stumble on any of them. Routes with a fraction count only if there
//! is no other. A route's *stops* are its two values on the way to 24.

use crate::solver::form::Form;
use crate::solver::pairwise;
use crate::{Hand, Op, Target};

/// A named number that describes a hand.
#[derive(Clone, Copy)]
pub struct Feature {
    /// What the number is.
    pub name: &'static str,
    measure: fn(&Survey) -> f64,
}

/// Everything that the model weighs.
pub const FEATURES: [Feature; 20] = [
    feature("aces", |s| count(s.cards.iter().filter(|&&card| card == 1))),
    feature("court cards", |s| count(s.cards.iter().filter(|&&card| card > 10))),
    feature("cards above 1 that divide 24", |s| {
        count(s.cards.iter().filter(|&&card| card > 1 && 24 % card == 0))
    }),
    feature("different values", |s| count(s.cards.chunk_by(|a, b| a == b))),
    feature("needs a fraction", |s| s.needs_fraction.into()),
    feature("log of the number of routes", |s| count(s.routes.iter()).ln()),
    feature("the same, counting those with fractions", |s| s.all_routes.ln()),
    feature("mean log size of the stops", |s| s.mean(|r| r.log_size)),
    feature("greatest log size of the stops", |s| s.max(|r| r.log_size)),
    feature("log of the lowest peak", |s| s.min(|r| r.peak).ln_1p()),
    feature("fewest stops above 24", |s| s.min(|r| r.above_24)),
    feature("fewest odd stops above 13", |s| s.min(|r| r.large_odd)),
    feature("fewest stops that do not divide 24", |s| s.min(|r| r.non_divisors)),
    feature("most stops that do not divide 24", |s| s.max(|r| r.non_divisors)),
    feature("mean stops at 1", |s| s.mean(|r| r.ones)),
    feature("most stops at 1", |s| s.max(|r| r.ones)),
    feature("share of routes that reach 24 early", |s| s.mean(|r| r.reaches_24_early.into())),
    feature("share of routes that end in a product", |s| s.mean(|r| r.ends_in_product.into())),
    feature("mean multiplications", |s| s.mean(|r| r.multiplications)),
    feature("mean × and ÷ with no 1 in them", |s| s.mean(|r| r.times_table_steps)),
];

const fn feature(name: &'static str, measure: fn(&Survey) -> f64) -> Feature {
    Feature { name, measure }
}

/// The value of each of [`FEATURES`], if the hand is four cards of 1 to 13 that make 24.
pub fn measure(hand: &Hand) -> Option<[f64; FEATURES.len()]> {
    let survey = Survey::of(hand)?;
    Some(FEATURES.map(|feature| (feature.measure)(&survey)))
}

struct Survey {
    cards: [u32; 4],
    routes: Vec<Route>,
    all_routes: f64,
    needs_fraction: bool,
}

impl Survey {
    fn of(hand: &Hand) -> Option<Self> {
        let cards: [u32; 4] = hand.sorted().values().try_into().ok()?;
        if !cards.iter().all(|card| (1..=13).contains(card)) {
            return None;
        }
        let mut forms = Vec::new();
        pairwise::search(&cards, Target::default(), |expr| {
            forms.extend(Form::of(expr, &cards).map(|(_, form)| form));
        });
        forms.sort_unstable_by_key(|form| form.tree);
        forms.dedup_by_key(|form| form.tree);

        let needs_fraction = forms.iter().map(|form| form.blemishes.has_fraction()).min()?;
        let usable = forms.iter().filter(|form| needs_fraction || !form.blemishes.has_fraction());
        let routes = usable.map(|form| Route::of(form, &cards)).collect();
        Some(Self { cards, routes, all_routes: count(forms.iter()), needs_fraction })
    }

    fn min(&self, of: fn(&Route) -> f64) -> f64 {
        self.routes.iter().map(of).fold(f64::INFINITY, f64::min)
    }

    fn max(&self, of: fn(&Route) -> f64) -> f64 {
        self.routes.iter().map(of).fold(f64::NEG_INFINITY, f64::max)
    }

    fn mean(&self, of: fn(&Route) -> f64) -> f64 {
        self.routes.iter().map(of).sum::<f64>() / count(self.routes.iter())
    }
}

struct Route {
    log_size: f64,
    /// The higher stop.
    peak: f64,
    above_24: f64,
    large_odd: f64,
    non_divisors: f64,
    ones: f64,
    reaches_24_early: bool,
    ends_in_product: bool,
    multiplications: f64,
    times_table_steps: f64,
}

impl Route {
    #[expect(clippy::float_cmp, reason = "a small whole number is exact as a float")]
    fn of(form: &Form, cards: &[u32]) -> Self {
        let mut all_steps = Vec::with_capacity(3);
        form.tree.for_each_step(cards, |step| all_steps.push(step));
        let (stops, last) =
            ([all_steps[0].result.to_f64(), all_steps[1].result.to_f64()], all_steps[2]);
        let stops_where = |test: fn(f64) -> bool| count(stops.into_iter().filter(|&s| test(s)));
        Self {
            log_size: ((1.0 + stops[0]) * (1.0 + stops[1])).ln(),
            peak: stops[0].max(stops[1]),
            above_24: stops_where(|stop| stop > 24.0),
            large_odd: stops_where(|stop| stop > 13.0 && stop % 2.0 == 1.0),
            non_divisors: stops_where(|stop| stop > 0.0 && (24.0 / stop).fract() != 0.0),
            ones: stops_where(|stop| stop == 1.0),
            reaches_24_early: stops.contains(&24.0),
            ends_in_product: last.op == Op::Mul && !last.right.is_one(),
            multiplications: count(all_steps.iter().filter(|step| step.op == Op::Mul)),
            times_table_steps: count(all_steps.iter().filter(|step| {
                let has_one = step.left.is_one() || step.right.is_one() || step.result.is_one();
                !step.op.is_additive() && !has_one
            })),
        }
    }
}

fn count(items: impl Iterator) -> f64 {
    items.map(|_| 1.0).sum()
}
