//! `report`: what each player did in a match, kept for a day for its starter and the moderators.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use crate::game::basics::{Asker, ChannelId, Erasure, RoundId, UserId};
use crate::game::formats::log::MatchLog;

const LIFETIME: SignedDuration = SignedDuration::from_hours(24);
const MOST_REPORTS: usize = 30;
/// A server's reports hold at most this many entries in all, each for one player and one hand. The
/// largest match has 5,000.
const MOST_ENTRIES: usize = 10_000;

/// One server's reports, the oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reports(pub Vec<MatchReport>);

#[derive(Clone, Debug, PartialEq)]
pub struct MatchReport {
    pub channel: ChannelId,
    pub ended: Timestamp,
    pub log: Arc<MatchLog>,
}

#[derive(Clone, Debug)]
pub enum ReportEvent {
    Report(Arc<MatchLog>),
    /// It was asked for where others read along.
    AskPrivately(RoundId),
    NotYours,
    Gone,
}

impl MatchReport {
    /// A date far ahead comes from a clock that was wrong, and must not keep it for good.
    pub(super) fn has_lapsed(&self, now: Timestamp) -> bool {
        now.duration_since(self.ended).abs() >= LIFETIME
    }
}

impl Reports {
    pub(super) fn keep(&mut self, report: MatchReport) {
        self.0.push(report);
        while self.0.len() > MOST_REPORTS || self.entries() > MOST_ENTRIES {
            // The starter with the most reports loses their oldest, so that no pupil can push out
            // the teacher's.
            let count = |starter| self.0.iter().filter(|it| it.log.starter == starter).count();
            let newest_first = (0..self.0.len()).rev();
            let spare = newest_first.max_by_key(|&place| count(self.0[place].log.starter));
            self.0.remove(spare.unwrap_or(0));
        }
    }

    fn entries(&self) -> usize {
        self.0.iter().flat_map(|report| &report.log.hands).map(|hand| hand.efforts.len()).sum()
    }

    pub(super) fn show(&self, id: Option<RoundId>, asker: &Asker, now: Timestamp) -> ReportEvent {
        let is_own = |report: &MatchReport| report.log.starter == Some(asker.who.id);
        let is_here = |report: &MatchReport| report.channel == asker.place.channel;
        let is_moderator = asker.powers.manage_messages || asker.powers.manage_server;
        let may_read = |report: &MatchReport| is_own(report) || (is_moderator && is_here(report));
        let meant = (self.0.iter())
            .filter(|report| !report.has_lapsed(now) && (is_here(report) || is_own(report)))
            .filter(|report| id.is_none_or(|id| report.log.id == id))
            .max_by_key(|report| (may_read(report), is_here(report)));
        match meant {
            None => ReportEvent::Gone,
            Some(report) if !asker.is_private() => ReportEvent::AskPrivately(report.log.id),
            Some(report) if may_read(report) => ReportEvent::Report(report.log.clone()),
            Some(_) => ReportEvent::NotYours,
        }
    }

    pub(super) fn people(&self) -> impl Iterator<Item = UserId> {
        self.0.iter().flat_map(|report| report.log.people())
    }

    pub(super) fn forget(&mut self, erasure: Erasure) {
        for report in self.0.iter_mut().filter(|report| erasure.covers(report.ended)) {
            Arc::make_mut(&mut report.log).forget(erasure.user);
        }
        self.0.retain(|report| !report.log.names.is_empty());
    }
}
