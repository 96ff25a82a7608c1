//! Keeps its own books from what the game posts, to hold against the game's.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use jiff::civil::Date;

use super::players::PLACES;
use crate::game::basics::Puzzle;
use crate::game::contests::hunt::HuntNews;
use crate::game::contests::{AnyContest, ContestNews};
use crate::game::features::FeatureNews;
use crate::game::features::daily::DailyNews;
use crate::game::formats::FormatNews;
use crate::game::formats::duel::DuelNews;
use crate::game::protocol::HandOver;
use crate::game::scores::Board;
use crate::game::tests::database::Database;
use crate::game::{Event, Origin, Place, Post, Scope, Snowflake, UserId};

#[derive(Default)]
pub struct Audit {
    open: HashMap<Place, Arc<Puzzle>>,
    unanswered: HashSet<Snowflake>,
    announced: HashMap<(Scope, UserId), u64>,
    highlights: BTreeMap<&'static str, usize>,
}

impl Audit {
    pub fn asked(&mut self, interaction: Origin) {
        self.unanswered.insert(interaction.id);
    }

    pub fn opened(&mut self, place: Place, puzzle: Arc<Puzzle>) {
        assert!(self.open.insert(place, puzzle).is_none(), "a round was left without an end");
    }

    pub fn is_open(&self, place: Place) -> bool {
        self.open.contains_key(&place)
    }

    pub fn lost(&mut self, place: Place) {
        if self.open.remove(&place).is_some() {
            self.note("lost round");
        }
    }

    pub fn credit(&mut self, scope: Scope, user: UserId, points: u64) {
        *self.announced.entry((scope, user)).or_default() += points;
    }

    pub fn posted(&mut self, place: Place, post: &Post) {
        if let Some(origin) = post.origin.filter(|origin| origin.is_interaction()) {
            assert!(self.unanswered.remove(&origin.id), "a second response: {post:?}");
        }
        match &post.event {
            Event::Result(over) => {
                let HandOver { result, contest, .. } = &**over;
                let open = self.open.remove(&place).expect("a result without an open round");
                assert!(Arc::ptr_eq(&open, &result.puzzle), "the result of another round");
                for winner in &result.winners {
                    let points = winner.credit.as_ref().map_or(0, |credit| credit.points);
                    self.credit(place.scope, winner.who.id, points.into());
                }
                match (contest, &result.winners[..]) {
                    (AnyContest::Everyone(_), [_, _, ..]) => self.note("class"),
                    (AnyContest::Race(_), [_, _, ..]) => self.note("runner-up"),
                    (_, [winner]) if winner.answer.is_none() => self.note("bluff called"),
                    _ => {}
                }
            }
            Event::Contest(ContestNews::Hunt(HuntNews::Found { who, points, .. })) => {
                self.credit(place.scope, who.id, (*points).into());
                self.note("find");
            }
            Event::Format(FormatNews::Match(_)) => self.note("podium"),
            Event::Format(FormatNews::Duel(DuelNews::Over(result))) if result.forfeited => {
                self.note("forfeit");
            }
            Event::Format(FormatNews::Duel(DuelNews::Over(result))) if result.winner.is_some() => {
                self.note("duel won");
            }
            Event::Feature(FeatureNews::Daily(DailyNews::Solved { private: None, .. })) => {
                self.note("daily");
            }
            _ => {}
        }
    }

    fn note(&mut self, highlight: &'static str) {
        *self.highlights.entry(highlight).or_default() += 1;
    }

    pub fn check_at_rest(&self, database: &Database) {
        assert!(self.open.is_empty(), "a round was left without an end");
        assert!(self.unanswered.is_empty(), "no response to {:?}", self.unanswered);
        for Place { scope, .. } in PLACES {
            let mut scores = database.scores(scope).unwrap();
            let rows = scores.leaderboard(Board::All, 1, None, Date::ZERO).rows;
            let shown: BTreeMap<String, u64> =
                rows.into_iter().map(|row| (row.name, row.figure.cast_unsigned())).collect();
            let announced: BTreeMap<String, u64> = (self.announced.iter())
                .filter(|&(&(of, _), &points)| of == scope && points > 0)
                .map(|(&(_, user), &points)| (user.to_string(), points))
                .collect();
            assert_eq!(shown, announced, "the leaderboard of {scope}");
        }
    }

    /// Invariants hold easily in a game where nothing happens.
    pub fn check_that_all_modes_were_played(&self) {
        let often = self.highlights.values().filter(|&&count| count >= 5).count();
        assert_eq!(often, 9, "{:?}", self.highlights);
    }
}
