//! The standings: the public message that invites a channel to the daily and lists the fastest
//! solvers. Each channel has at most one for each day, and it is edited as people finish.

use std::sync::Arc;

use jiff::civil::Date;

use super::DailyEvent;
use crate::game::basics::{Asker, ChannelId, Person, Puzzle, RoleId, Snowflake};
use crate::game::features::{FeatureContext, FeatureEffect};
use crate::game::scores::{Board, PastDaily, RankedPlayer, Scoreboard};

const LEADERS: usize = 5;
/// Every standings message is edited when someone solves the daily, so a server has only this many.
/// The scheduled one does not count towards this limit.
const MOST_CHANNELS: usize = 10;
/// In a group the bot can edit a message for only fifteen minutes. An older one is posted anew.
const EDITABLE_MILLIS: u32 = 14 * 60 * 1000;

#[derive(Clone, Debug)]
pub struct Standings {
    pub day: Date,
    pub solvers: usize,
    pub leaders: Vec<RankedPlayer>,
    pub streak: u32,
    pub recap: Option<Recap>,
    pub ping: Option<RoleId>,
    pub is_scheduled: bool,
}

/// A hand whose day is over.
#[derive(Clone, Debug)]
pub struct Recap {
    pub day: Date,
    pub puzzle: Arc<Puzzle>,
    pub solvers: usize,
    /// The fastest player's name and milliseconds.
    pub best: Option<(Person, u32)>,
}

/// What a standings message said when it was sent, to tell whether it is stale when it arrives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StandingsShown {
    pub day: Date,
    pub solvers: usize,
    pub is_scheduled: bool,
}

impl Standings {
    fn of(scores: &mut Scoreboard) -> Option<Self> {
        let (day, streak) = scores.daily().map(|it| (it.day, it.streak.current(it.day)))?;
        let mut page = scores.leaderboard(Board::Daily, 1, None, day);
        page.rows.truncate(LEADERS);
        let (solvers, leaders, recap) = (page.players, page.rows, Recap::of(scores));
        Some(Self { day, solvers, leaders, streak, recap, ping: None, is_scheduled: false })
    }

    pub fn shown(&self) -> StandingsShown {
        StandingsShown { day: self.day, solvers: self.solvers, is_scheduled: self.is_scheduled }
    }
}

impl Recap {
    pub(super) fn of(scores: &Scoreboard) -> Option<Self> {
        let PastDaily { day, puzzle, solvers } = scores.daily()?.previous.clone()?;
        let best = scores.listed_players().find_map(|(id, player)| {
            let (_, millis) = player.daily_won.filter(|&(won, _)| won == day)?;
            Some((Person::without_username(id, player.name.clone()), millis))
        });
        Some(Self { day, puzzle, solvers, best })
    }
}

/// The standings to post in the asker's channel. `None` if it has a message that can still be
/// edited, if nobody else reads it, or if the server has too many.
pub(super) fn to_post_for(asker: &Asker, scores: &mut Scoreboard) -> Option<DailyEvent> {
    let (place, all) = (asker.place, &scores.daily()?.standings);
    let is_too_old_to_edit = |message| {
        place.needs_interactions() && asker.origin.id.millis_since(message) > EDITABLE_MILLIS
    };
    match all.get(&place.channel) {
        Some(post) if post.message.is_some_and(is_too_old_to_edit) => {}
        None if place.scope.is_public() && all.len() < MOST_CHANNELS => {}
        _ => return None,
    }
    // The entry has no message until the post is reported, and keeps a second from being made.
    scores.daily_mut()?.standings.entry(place.channel).or_default().message = None;
    Some(DailyEvent::Standings(Box::new(Standings::of(scores)?)))
}

/// The scheduled standings message. Once it has arrived, the channel's earlier one is deleted.
pub(super) fn schedule(
    channel: ChannelId,
    ping: Option<RoleId>,
    scores: &mut Scoreboard,
) -> Option<FeatureEffect> {
    scores.daily_mut()?.standings.entry(channel).or_default().ping = ping;
    let standings = Standings { ping, is_scheduled: true, ..Standings::of(scores)? };
    Some(FeatureEffect::Post(channel, DailyEvent::Standings(Box::new(standings)).into()))
}

/// Brings the messages of the channels that are `wanted` up to date.
pub(super) fn edit(
    scores: &mut Scoreboard,
    wanted: impl Fn(ChannelId) -> bool,
) -> Vec<FeatureEffect> {
    let (Some(standings), Some(daily)) = (Standings::of(scores), scores.daily()) else {
        return Vec::new();
    };
    (daily.standings.iter().filter(|(channel, _)| wanted(**channel)))
        .filter_map(|(&channel, post)| {
            let event =
                DailyEvent::Standings(Box::new(Standings { ping: post.ping, ..standings.clone() }));
            Some(FeatureEffect::Edit(channel, post.message?, event.into()))
        })
        .collect()
}

/// The standings are in the channel as `message`, or could not be posted.
pub fn standings_shown(
    shown: StandingsShown,
    channel: ChannelId,
    message: Option<Snowflake>,
    cx: &mut FeatureContext,
) -> Vec<FeatureEffect> {
    let mut effects = Vec::new();
    let Some(scores) = cx.scores.as_deref_mut() else { return effects };
    let Some(daily) = scores.daily_mut().filter(|daily| daily.day == shown.day) else {
        return effects;
    };
    let Some(message) = message else {
        daily.standings.retain(|&other, post| other != channel || post.message.is_some());
        return effects;
    };
    let replaced = daily.standings.entry(channel).or_default().message.replace(message);
    effects.extend(replaced.map(|old| FeatureEffect::Delete(channel, old)));
    // Someone may have finished while it was on its way.
    if scores.leaderboard(Board::Daily, 1, None, shown.day).players != shown.solvers {
        effects.extend(edit(scores, |other| other == channel));
    }
    effects
}
