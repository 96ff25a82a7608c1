//! The role that the week's champion holds until there is another.

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};

use super::{RoleMove, ServerTask, Trouble};
use crate::game::basics::{Erasure, RoleId, UserId};
use crate::game::features::{FeatureContext, FeatureEffect};
use crate::game::scores::{Period, Season};
use crate::game::settings::SettingsInForce;

/// If several players tie, up to this many of them get the role.
const MOST_CHAMPIONS: usize = 3;
/// Those from whom the role could not be taken are tried again each week, up to this many.
const MOST_HOLDERS: usize = 20;
/// A move that Discord did not answer is tried again after this long.
const RETRY: SignedDuration = SignedDuration::from_hours(1);

#[derive(Clone, Debug, PartialEq)]
pub struct ChampionRole {
    pub role: RoleId,
    /// The moderator who chose the role, or `None` once they have asked to be forgotten.
    pub chosen_by: Option<UserId>,
    /// When it was chosen or last moved. An earlier erasure does not concern it.
    pub changed: Timestamp,
    /// Those to whom the bot may have given it, and has not taken it back.
    pub holders: Vec<UserId>,
    /// The first day of the week in which it was last given.
    pub week: Option<Date>,
    /// Set while a move is under way, and after one that Discord did not answer.
    pub is_moving: bool,
    pub trouble: Option<Trouble>,
}

impl ChampionRole {
    pub(super) fn new(role: RoleId, chosen_by: UserId, now: Timestamp) -> Self {
        Self {
            role,
            chosen_by: Some(chosen_by),
            changed: now,
            holders: Vec::new(),
            week: None,
            is_moving: false,
            trouble: None,
        }
    }

    /// The start of the next week, unless this week's move is still to be made.
    pub(super) fn next_move(&self, settings: SettingsInForce, now: Timestamp) -> Option<Timestamp> {
        match self.week.filter(|&week| Period::week(settings.date(now)).began(week)) {
            Some(week) => {
                settings.time_zone().to_timestamp(Season::Week.next_start(week).into()).ok()
            }
            None if self.is_moving && self.changed <= now => self.changed.checked_add(RETRY).ok(),
            None => Some(now),
        }
    }

    pub(super) fn start_move(&mut self, cx: &mut FeatureContext) -> Option<FeatureEffect> {
        let today = cx.today;
        let mut give_to = cx.scores.as_deref_mut()?.reigning_champions(today);
        give_to.truncate(MOST_CHAMPIONS);
        self.holders.retain(|holder| !give_to.contains(holder));
        self.holders.drain(..self.holders.len().saturating_sub(MOST_HOLDERS));
        let take_from = self.holders.clone();
        self.holders.extend(&give_to);
        (self.is_moving, self.changed) = (true, cx.now);
        if self.holders.is_empty() {
            self.moved(&[], Ok(()), cx);
            return None;
        }
        Some(self.to_move(take_from, give_to))
    }

    pub(super) fn moved(
        &mut self,
        without: &[UserId],
        outcome: Result<(), Trouble>,
        cx: &FeatureContext,
    ) {
        if !self.is_moving {
            return;
        }
        self.holders.retain(|holder| !without.contains(holder));
        self.trouble = outcome.err();
        if outcome != Err(Trouble::NoAnswer) {
            (self.is_moving, self.week) = (false, Some(Period::week(cx.today).start()));
        }
    }

    /// Champions who have left the server make way for the next, to whom the role then moves.
    pub(super) fn pass_over(&mut self, departed: &[UserId], cx: &mut FeatureContext) {
        let Some(scores) = cx.scores.as_deref_mut() else { return };
        for &user in departed {
            if scores.set_has_left(user, true) {
                self.week = None;
            }
        }
    }

    pub(super) fn take_back(&self) -> Option<FeatureEffect> {
        (!self.holders.is_empty()).then(|| self.to_move(self.holders.clone(), Vec::new()))
    }

    pub(super) fn people(&self) -> impl Iterator<Item = UserId> {
        self.holders.iter().copied().chain(self.chosen_by)
    }

    /// A holder loses the role now, since nothing would remember to take it back later.
    pub(super) fn forget(&mut self, erasure: Erasure) -> Option<FeatureEffect> {
        let user = Some(erasure.user).filter(|_| erasure.covers(self.changed))?;
        self.chosen_by.take_if(|chooser| *chooser == user);
        self.holders.remove(self.holders.iter().position(|&holder| holder == user)?);
        Some(self.to_move(vec![user], Vec::new()))
    }

    fn to_move(&self, take_from: Vec<UserId>, give_to: Vec<UserId>) -> FeatureEffect {
        let (role, chosen_by) = (self.role, self.chosen_by);
        FeatureEffect::Ask(ServerTask::MoveRole(RoleMove { role, chosen_by, take_from, give_to }))
    }
}
