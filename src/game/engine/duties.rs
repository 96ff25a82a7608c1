//! What the features do unasked, on the same timers as the games.
//!
//! Thousands of servers may choose the same minute. They take turns, a few at a time, so that they
//! fill neither memory with their scores nor the pace of requests with their posts.

use std::collections::{HashMap, VecDeque};

use jiff::{SignedDuration, Timestamp};

use super::Engine;
use super::erasures::CLOCK_SKEW;
use crate::game::basics::{ChannelId, Moment, Place, Scope};
use crate::game::features::{Deed, FeatureState};
use crate::game::protocol::Timer;

/// Enough to use the whole pace, even if Discord takes a quarter of a second for each post.
const AT_ONCE: usize = 12;
/// A server whose scores or post take longer makes way for the next.
const LONGEST_TURN: SignedDuration = SignedDuration::from_secs(10);
/// What is overdue, or could not be done just now, waits this long.
const RETRY: SignedDuration = SignedDuration::from_secs(3);

#[derive(Debug, Default)]
pub(super) struct Duties {
    /// The servers that have anything ahead of them.
    stages: HashMap<Scope, DutyStage>,
    queue: VecDeque<Scope>,
    turns_taken: usize,
    /// What the wall clock would have shown when the steady one began.
    clock_origin: Timestamp,
}

#[derive(Clone, Copy, Debug)]
enum DutyStage {
    Planned(Moment),
    Queued,
    /// It has a turn until then, and waits for its scores.
    Loading(Moment),
    /// It has a turn until then, and waits to hear that its post has gone out.
    Posting(Moment),
}

impl DutyStage {
    fn timer(self) -> Option<Moment> {
        match self {
            Self::Planned(at) | Self::Loading(at) | Self::Posting(at) => Some(at),
            Self::Queued => None,
        }
    }

    fn has_turn(self) -> bool {
        matches!(self, Self::Loading(_) | Self::Posting(_))
    }
}

impl Duties {
    pub fn has_turn(&self, scope: Scope) -> bool {
        self.stages.get(&scope).is_some_and(|stage| stage.has_turn())
    }
}

impl Engine {
    /// Sets a server's timer anew. One that is queued or has its turn does that afterwards.
    pub(super) fn plan_duties(&mut self, scope: Scope) {
        if matches!(self.duties.stages.get(&scope), None | Some(DutyStage::Planned(_))) {
            self.plan_next_turn(scope);
        }
    }

    /// Duties go by the wall clock, so their timers are wrong once that has been set.
    pub(super) fn follow_wall_clock(&mut self) {
        let origin = self.now.wall_time_at(Moment::default());
        if origin.duration_since(self.duties.clock_origin).abs() > CLOCK_SKEW {
            self.duties.clock_origin = origin;
            for scope in self.features.keys().copied().collect::<Vec<_>>() {
                self.plan_duties(scope);
            }
        }
    }

    pub(super) fn duty_timer_is_up(&mut self, scope: Scope) {
        let stage = self.duties.stages.get(&scope).copied();
        match stage.filter(|stage| stage.timer().is_some_and(|at| at <= self.now.steady)) {
            Some(DutyStage::Planned(_))
                if self.next_duty(scope).is_some_and(|at| at <= self.now.wall) =>
            {
                self.set_stage(scope, Some(DutyStage::Queued));
                self.duties.queue.push_back(scope);
            }
            Some(DutyStage::Posting(_)) => {
                // Its post may still arrive, and must then find the scores.
                self.servers.entry(scope).or_default().last_used = Some(self.now.steady);
                self.plan_next_turn(scope);
            }
            Some(_) => self.plan_next_turn(scope),
            None => {}
        }
    }

    /// Gives the free turns to the servers that wait for one.
    pub(super) fn give_turns(&mut self) {
        while self.duties.turns_taken < AT_ONCE
            && let Some(scope) = self.duties.queue.pop_front()
        {
            if self.next_duty(scope).is_none() {
                self.plan_next_turn(scope);
                continue;
            }
            self.set_stage(scope, Some(DutyStage::Loading(self.now.steady + LONGEST_TURN)));
            self.wake(scope);
            self.do_duties_if_loaded(scope);
        }
    }

    pub(super) fn do_duties_if_loaded(&mut self, scope: Scope) {
        let Some(&DutyStage::Loading(until)) = self.duties.stages.get(&scope) else { return };
        let Some(server) = self.servers.get(&scope).filter(|it| it.ledger.board().is_some()) else {
            return;
        };
        let in_play =
            server.tables.iter().filter(|(key, it)| key.owner.is_none() && it.session().is_some());
        let busy: Vec<ChannelId> = in_play.map(|(key, _)| key.channel).collect();
        let mut is_reported = false;
        self.with_features(Place::whole(scope), None, |state, cx| {
            let deeds = FeatureState::do_duties(state, &busy, cx);
            is_reported = deeds.iter().any(Deed::is_reported);
            deeds
        });
        if is_reported {
            self.set_stage(scope, Some(DutyStage::Posting(until)));
        } else {
            self.plan_next_turn(scope);
        }
    }

    /// A post or a role task of this server is done, so its turn ends.
    pub(super) fn note_delivery(&mut self, scope: Scope) {
        if let Some(DutyStage::Posting(_)) = self.duties.stages.get(&scope) {
            self.plan_next_turn(scope);
        }
    }

    fn next_duty(&self, scope: Scope) -> Option<Timestamp> {
        self.record(scope).filter(|record| record.removed.is_none())?;
        self.features.get(&scope)?.next_duty(self.settings(scope), self.now.wall)
    }

    fn plan_next_turn(&mut self, scope: Scope) {
        let now = self.now;
        let timer = |due| if due > now.wall { now.moment_at(due) } else { now.steady + RETRY };
        self.set_stage(scope, self.next_duty(scope).map(timer).map(DutyStage::Planned));
    }

    fn set_stage(&mut self, scope: Scope, stage: Option<DutyStage>) {
        if let Some(old) = self.duties.stages.remove(&scope) {
            self.duties.turns_taken -= usize::from(old.has_turn());
            if let Some(at) = old.timer() {
                self.timers.remove(&(at, Timer::Schedule(scope)));
            }
        }
        if let Some(stage) = stage {
            self.duties.turns_taken += usize::from(stage.has_turn());
            self.timers.extend(stage.timer().map(|at| (at, Timer::Schedule(scope))));
            self.duties.stages.insert(scope, stage);
        }
    }
}
