//! `train`: hands at the edge of one player's skill, with no clock and no points.
//!
//! A hand's *par* is the time that a typical player needs for it. A player's *edge* is the par of
//! the hands that they solve in about [`STRETCH_SECONDS`]. Each solve time suggests an edge:
//! someone who takes 5 s for a hand of par 10 would need 20 s for one of par 40.

use std::sync::Arc;

use super::solo::{self, SoloHand};
use super::{Format, FormatEvent, HandClock, Next, Terms};
use crate::game::basics::{HandKey, Options, Person, Puzzle, Term, UserId};
use crate::game::contests::Ruleset;
use crate::game::play::{Context, Ending, Notice, Order, Round, RoundResult};
use crate::game::scores::learning::{MOST_MISSED, Training};
use crate::game::scores::{Achievement, Entry};

pub const STRETCH_SECONDS: f64 = 20.0;
/// A new player starts with hands of this par, which are of medium level.
const FIRST_EDGE: f64 = 8.0;
/// The deck's pars lie between these.
const LOWEST_EDGE: f64 = 3.0;
const HIGHEST_EDGE: f64 = 100.0;
/// How far the edge moves towards what one hand suggests, from 0 to 1.
const LEARNING_RATE: f64 = 0.3;
/// One lucky or distracted hand suggests at most this many times more, or less.
const MOST_SURPRISE: f64 = 3.0;
/// One hand in this many is a review of one that the player missed.
const REVIEW_EVERY: u32 = 4;
/// Training ends when the player has made no move for this long.
const IDLE_SECONDS: u32 = 600;

#[derive(Clone, Debug)]
pub struct Train {
    pub player: Person,
    pub training: Training,
    pub played: u32,
    pub solved: u32,
    /// The hand before this one.
    pub last: Option<(SoloHand, Arc<Puzzle>)>,
}

#[derive(Clone, Debug)]
pub enum TrainEvent {
    Over(Box<Train>, Ruleset),
}

/// The first option that training cannot take. It picks its own level, has no clock, and knows pars
/// only for four cards and 24.
pub(super) fn unsupported_option(options: Options) -> Option<Term> {
    let clashes = [
        (options.level.is_some(), Term::Level),
        (options.seconds.is_some(), Term::Word("time")),
        (options.cards != 4, Term::OtherCardCount),
        (!options.is_classic(), Term::Word("target")),
    ];
    clashes.into_iter().find_map(|(clashes, term)| clashes.then_some(term))
}

impl Train {
    /// Fails while the scores cannot be loaded, since training would then start afresh and
    /// overwrite the player's progress.
    pub fn new(player: Person, cx: &Context) -> Result<Self, Notice> {
        let record = cx.ledger.board().ok_or(Notice::ScoresUnavailable)?.player(player.id);
        let training = record.map(|record| record.learning.training.clone()).unwrap_or_default();
        Ok(Self { player, training, played: 0, solved: 0, last: None })
    }

    pub fn edge(&self) -> f64 {
        self.training.edge.unwrap_or(FIRST_EDGE).clamp(LOWEST_EDGE, HIGHEST_EDGE)
    }

    /// `unaided_millis` is `None` for a hand that the player gave up, or needed a hint for.
    fn move_edge(&mut self, par: f64, unaided_millis: Option<u32>) {
        let edge = self.edge();
        let suggested = match unaided_millis {
            Some(millis) => par * STRETCH_SECONDS * 1000.0 / f64::from(millis.max(1)),
            None => par.min(edge) / 2.0,
        };
        let surprise = (suggested / edge).clamp(1.0 / MOST_SURPRISE, MOST_SURPRISE);
        self.training.edge =
            Some((edge * surprise.powf(LEARNING_RATE)).clamp(LOWEST_EDGE, HIGHEST_EDGE));
    }
}

impl Format for Train {
    fn terms(&self) -> Terms {
        Terms { clock: HandClock::UntilIdle, ..solo::terms() }
    }

    fn on_draw(&mut self, order: &mut Order) {
        let last = self.last.as_ref().map(|(last, _)| last.hand);
        let mut missed = self.training.missed.iter().filter_map(|hand| hand.four_cards());
        let is_review = (self.played + 1).is_multiple_of(REVIEW_EVERY);
        order.options.hand = missed.next().filter(|&hand| is_review && Some(hand) != last);
        order.par = Some(self.edge());
    }

    fn on_deal(&mut self, round: &mut Round) {
        (round.seconds, round.is_scored) = (IDLE_SECONDS, false);
    }

    fn admits(&self, user: UserId) -> Result<(), FormatEvent> {
        solo::admit(&self.player, user)
    }

    fn players(&self) -> Vec<UserId> {
        vec![self.player.id]
    }

    fn on_hand_over(&mut self, round: &Round, result: &RoundResult, cx: &mut Context) -> Next {
        let hand = solo::record_hand(&self.player, round, result, cx);
        let millis = hand.millis;
        self.last = Some((hand, round.puzzle.clone()));
        // A hand that was left open says nothing about the player.
        if !matches!(result.ending, Ending::Solved | Ending::Skipped) {
            return Next::Done;
        }
        self.played = self.played.saturating_add(1);
        self.solved = self.solved.saturating_add(millis.is_some().into());
        let unaided = millis.filter(|_| round.hints_seen(self.player.id) == 0);
        // A hand under review was seen before, so it does not move the edge.
        if let Some(rated) = round.puzzle.difficulty.filter(|_| round.options.hand.is_none()) {
            self.move_edge(rated.expected_seconds, unaided);
        }
        let (key, missed) = (HandKey::of(round.puzzle.hand), &mut self.training.missed);
        missed.retain(|&other| other != key);
        if unaided.is_none() && missed.len() < MOST_MISSED {
            missed.push(key);
        }
        let trained =
            Entry::Achievement(self.player.clone(), Achievement::Trained(self.training.clone()));
        cx.ledger.enter(trained, cx.now.wall);
        Next::Deal
    }

    fn on_end(&self, rules: Ruleset, _: Option<UserId>, _: &mut Context) -> Option<FormatEvent> {
        Some(TrainEvent::Over(Box::new(self.clone()), rules).into())
    }

    fn hands_played(&self) -> u32 {
        self.played
    }
}
