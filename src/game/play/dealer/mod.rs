//! Finds a hand for an order, and says whether it is fair to score it.
//!
//! One rule keeps players from collecting points with answers learnt by heart: in a deal that
//! scores, no hand has a chance of more than one in [`FEWEST_HANDS`], even for a player who knows
//! the recent hands. So the dealer makes a shortlist of that many, and picks evenly. Preferences,
//! such as for a new hand or a level, only decide which hands are on the list. Where the list can't
//! be filled, the deal is practice.

mod classic;
mod order;
mod refusal;
mod search;
mod shortlist;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

pub use self::order::{Demands, Order};
pub use self::refusal::{Loosen, NoHand};
use self::search::Candidates;
use self::shortlist::Shortlist;
use crate::game::basics::{HandKey, Options, Puzzle};
use crate::puzzle::cards::Card;
use crate::solver::difficulty::has_shortcut;
use crate::solver::{Level, count_solutions, difficulty};
use crate::{Hand, Target};

/// Options that leave fewer hands than this are practice.
pub const FEWEST_HANDS: usize = 50;
/// Five and six cards have no rating, so a level word picks among this many hands.
const SAMPLE: usize = 7;

/// What the dealer found.
#[derive(Clone, Debug)]
pub struct Draw {
    pub puzzle: Puzzle,
    /// The options that the hand was dealt with.
    pub options: Options,
    /// The hand may be known beforehand, so nothing may be scored, rated or recorded.
    pub is_practice: bool,
}

/// A hand that meets the order.
///
/// # Errors
/// If there is none, or if a search among six cards found none within its budget.
pub fn deal(order: &Order, rng: &mut impl Rng) -> Result<Draw, NoHand> {
    let (options, target) = (order.options, order.options.target);
    if let Some(hand) = order.options.hand {
        return Ok(Draw { puzzle: Puzzle::chosen(hand, target), options, is_practice: true });
    }
    let (hand, is_practice) = match order.par.and_then(|par| nearest_in_par(order, par, rng)) {
        Some(hand) => (hand, true),
        None if order.is_plain() => (classic::draw(order, rng), false),
        None => search_for(order, rng)?,
    };
    let puzzle = Puzzle::with_cards(Card::with_suits(&hand, rng), hand, target);
    Ok(Draw { puzzle, options, is_practice })
}

/// The hand of a sample whose expected time is nearest to `par` seconds. `None` if every hand is
/// recent, or none is rated.
fn nearest_in_par(order: &Order, par: f64, rng: &mut impl Rng) -> Option<Hand> {
    let hands = Candidates::solvable(order, None, rng);
    let fresh = hands.filter(|&hand| !order.recent.contains(&HandKey::of(hand)));
    let distance = |hand| Some((hand, (difficulty(&hand)?.expected_seconds / par).ln().abs()));
    let sample = fresh.take(FEWEST_HANDS).filter_map(distance);
    sample.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(hand, _)| hand)
}

/// A hand, and whether it is practice.
fn search_for(order: &Order, rng: &mut impl Rng) -> Result<(Hand, bool), NoHand> {
    let Order { options, demands, .. } = order;
    // A solvable hand must exist in any case, or "no solution" would always win.
    let solvable = solvable_shortlist(order, rng)
        .map_err(|is_certain| NoHand { is_certain, loosen: refusal::advise(order, rng) })?;
    let is_practice = solvable.is_practice();

    if rng.random::<f64>() < demands.unsolvable_share
        && let Some(hand) = unsolvable_hand(order, is_practice, rng)
    {
        return Ok((hand, is_practice));
    }
    let hands = solvable.hands();
    let hand = match order.wanted_level().filter(|_| !order.has_ratings()) {
        Some(level) => by_solution_count(&solvable, level, options.target, rng),
        None => hands[rng.random_range(..hands.len())],
    };
    Ok((hand, is_practice))
}

/// The solvable hands to pick from, at least one. The error says whether it is certain that no hand
/// exists.
fn solvable_shortlist(order: &Order, rng: &mut impl Rng) -> Result<Shortlist, bool> {
    let Order { options, recent, .. } = order;
    let wanted_level = order.wanted_level();
    if options.level.is_none() && wanted_level.is_some() && order.has_ratings() {
        let hands = Candidates::solvable(order, wanted_level, &mut *rng);
        let preferred = Shortlist::gather(hands, FEWEST_HANDS, recent, |_| true);
        if !preferred.is_practice() {
            return Ok(preferred);
        }
    }

    let leaning = order.follows_the_mix().then(|| classic::level_from_the_mix(rng));
    let suits_the_mix = |hand: &Hand| leaning.is_none() || classic::level_of(hand) == leaning;
    let takes_sample = wanted_level.is_some() && !order.has_ratings();
    let length = if takes_sample { SAMPLE * FEWEST_HANDS } else { FEWEST_HANDS };
    let mut search = Candidates::solvable(order, options.level, rng);
    let list = Shortlist::gather(&mut search, length, recent, suits_the_mix);
    if list.is_empty() { Err(search.saw_every_hand()) } else { Ok(list) }
}

/// Unsolvable hands get their share of the [`FEWEST_HANDS`] places. Where they are too few to fill
/// them, they come less often, since each would otherwise come too often.
fn unsolvable_hand(order: &Order, is_practice: bool, rng: &mut impl Rng) -> Option<Hand> {
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_precision_loss,
        clippy::cast_sign_loss,
        reason = "a share of fifty"
    )]
    let share = (order.demands.unsolvable_share.min(1.0) * FEWEST_HANDS as f64).ceil() as usize;
    let places = if is_practice { 1 } else { share };
    let place = rng.random_range(..places);
    Shortlist::gather(Candidates::unsolvable(order, rng), places, &order.recent, |_| true)
        .get(place)
}

/// The hand of a sample with the most solutions for `easy`, and so on to the fewest for `expert`.
/// A shortcut counts for more than any number of solutions.
fn by_solution_count(list: &Shortlist, level: Level, target: Target, rng: &mut impl Rng) -> Hand {
    let hands = list.hands();
    // An extreme hand is picked whenever it is in the sample, so that chance is the one to limit.
    let size = if list.is_practice() { SAMPLE } else { hands.len() / FEWEST_HANDS };
    let mut sample: Vec<Hand> = hands.sample(rng, size).copied().collect();
    sample.sort_by_cached_key(|hand| {
        Reverse((has_shortcut(hand, target), count_solutions(hand, target)))
    });
    let step = Level::ALL.partition_point(|&lower| lower < level);
    sample[(sample.len() - 1) * step / (Level::ALL.len() - 1)]
}
