//! What a player has learnt of the classic game: four cards of the deck, for 24.

use crate::game::basics::HandKey;
use crate::solver::{Difficulty, Level, difficulty};

/// The size of a full [`Collection`], which has one bit for each of the 1,820 hands of four cards.
pub const COLLECTION_BYTES: usize = 228;
/// This many solve times are kept for each level.
pub const TIMES_A_LEVEL: usize = 9;
/// Training remembers at most this many hands to come back to.
pub const MOST_MISSED: usize = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Learning {
    pub collection: Collection,
    /// The last few hands of each level with their milliseconds, oldest first.
    pub times: Vec<(HandKey, u32)>,
    pub training: Training,
}

/// The hands that a player has solved, as a bit set. Bytes past its end are zero.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Collection(pub Vec<u8>);

/// What one session of training hands on to the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Training {
    /// The difficulty at which this player trains, given as the par of such a hand. A hand's par is
    /// the seconds that a typical player needs for it.
    pub edge: Option<f64>,
    /// The hands to come back to, the longest waiting first.
    pub missed: Vec<HandKey>,
}

/// A player's median time at one level, and the median par of the same hands.
#[derive(Clone, Copy, Debug)]
pub struct LevelTime {
    pub level: Level,
    pub millis: u32,
    pub par_seconds: f64,
}

impl Collection {
    pub fn count(&self) -> u32 {
        self.0.iter().map(|byte| byte.count_ones()).sum()
    }

    pub fn add(&mut self, hand: HandKey) {
        let Some(bit) = bit_of(hand) else { return };
        self.0.resize(self.0.len().max(bit / 8 + 1), 0);
        self.0[bit / 8] |= 1 << (bit % 8);
    }
}

/// A hand's place among all hands, in the combinatorial number system. Stored collections depend on
/// it, so it must never change.
fn bit_of(hand: HandKey) -> Option<usize> {
    let choose = |n: u32, k: u32| (0..k).fold(1, |ways, i| ways * n.saturating_sub(i) / (i + 1));
    let hand = hand.four_cards()?;
    Some(hand.values().iter().zip(1..).map(|(card, k)| choose(card + k - 2, k) as usize).sum())
}

fn rating(hand: HandKey) -> Option<Difficulty> {
    difficulty(&hand.four_cards()?)
}

impl Learning {
    /// Adds a hand to the collection. `millis` is given only if the time shows the player's skill.
    pub fn note_solved(&mut self, hand: HandKey, millis: Option<u32>) {
        self.collection.add(hand);
        let Some(millis) = millis else { return };
        let level_of = |hand| rating(hand).map(|rated| rated.level);
        let is_alike = |&(other, _): &(HandKey, u32)| level_of(other) == level_of(hand);
        if self.times.iter().filter(|timed| is_alike(timed)).count() >= TIMES_A_LEVEL
            && let Some(oldest) = self.times.iter().position(is_alike)
        {
            self.times.remove(oldest);
        }
        self.times.push((hand, millis));
    }

    pub fn level_times(&self) -> Vec<LevelTime> {
        let at = |level| {
            let rated =
                self.times.iter().filter_map(|&(hand, millis)| Some((millis, rating(hand)?)));
            let alike = rated.filter(|(_, rated)| rated.level == level);
            let (mut times, mut pars): (Vec<u32>, Vec<f64>) =
                alike.map(|(millis, rated)| (millis, rated.expected_seconds)).unzip();
            times.sort_unstable();
            pars.sort_by(f64::total_cmp);
            let (lower, upper) = (times.len().checked_sub(1)? / 2, times.len() / 2);
            let millis = times[lower].midpoint(times[upper]);
            Some(LevelTime { level, millis, par_seconds: pars[lower].midpoint(pars[upper]) })
        };
        Level::ALL.into_iter().filter_map(at).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::fitting::deck_hands;

    #[test]
    fn every_hand_has_a_bit_of_its_own_and_the_record_stays_bounded() {
        let (mut all, mut learning) = (Collection::default(), Learning::default());
        for hand in deck_hands(4, 13) {
            all.add(HandKey::of(hand));
            if difficulty(&hand).is_some() {
                learning.note_solved(HandKey::of(hand), Some(5000));
            }
        }
        assert_eq!((all.count(), all.0.len()), (1820, COLLECTION_BYTES));
        // `stats` names this number.
        assert_eq!(learning.collection.count(), 1362);
        assert_eq!(learning.times.len(), Level::ALL.len() * TIMES_A_LEVEL);
    }

    #[test]
    fn the_stored_bits_never_move() {
        let bits = [0x1111, 0x1112, 0x3388, 0xdddd].map(|key| bit_of(HandKey(key)));
        assert_eq!(bits, [Some(0), Some(1), Some(299), Some(1819)]);
    }
}
