//! A channel's one message about the day's hand, which is edited as people finish.

use std::sync::Arc;

use jiff::civil::Date;

use super::DailyEvent;
use crate::game::basics::{Asker, ChannelId, Puzzle, RoleId, Snowflake};
use crate::game::features::Deed;
use crate::game::play::Context;
use crate::game::scores::{Board, PastDaily, RankedPlayer, Scoreboard};

const LEADERS: usize = 5;
/// Each solve edits them all. A scheduled one comes on top.
const MOST_CHANNELS: usize = 10;
/// Where the bot can only answer, it can edit a message for fifteen minutes.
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
    pub best: Option<(String, u32)>,
}

/// What a post of the standings said when it left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StandingsShown {
    day: Date,
    solvers: usize,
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
        let best = scores.players().find_map(|(_, player)| {
            let (_, millis) = player.daily_won.filter(|&(won, _)| won == day)?;
            Some((player.name.clone(), millis))
        });
        Some(Self { day, puzzle, solvers, best })
    }
}

/// The standings for the asker's channel, if it is to get them now.
pub(super) fn open_for(asker: &Asker, scores: &mut Scoreboard) -> Option<DailyEvent> {
    let (place, all) = (asker.place, &scores.daily()?.standings);
    let is_out_of_reach = |message| {
        place.needs_interactions() && asker.origin.id.millis_since(message) > EDITABLE_MILLIS
    };
    match all.get(&place.channel) {
        Some(post) if post.message.is_some_and(is_out_of_reach) => {}
        None if place.scope.is_public() && all.len() < MOST_CHANNELS => {}
        _ => return None,
    }
    scores.daily_mut()?.standings.entry(place.channel).or_default().message = None;
    Some(DailyEvent::Standings(Box::new(Standings::of(scores)?)))
}

/// Once it has arrived, it takes the place of the one that the channel may have.
pub(super) fn schedule(
    channel: ChannelId,
    ping: Option<RoleId>,
    scores: &mut Scoreboard,
) -> Option<Deed> {
    scores.daily_mut()?.standings.entry(channel).or_default().ping = ping;
    let standings = Standings { ping, is_scheduled: true, ..Standings::of(scores)? };
    Some(Deed::Post(channel, DailyEvent::Standings(Box::new(standings)).into()))
}

/// Brings the messages of the channels that are `wanted` up to date.
pub(super) fn edit(scores: &mut Scoreboard, wanted: impl Fn(ChannelId) -> bool) -> Vec<Deed> {
    let (Some(standings), Some(daily)) = (Standings::of(scores), scores.daily()) else {
        return Vec::new();
    };
    (daily.standings.iter().filter(|(channel, _)| wanted(**channel)))
        .filter_map(|(&channel, post)| {
            let event =
                DailyEvent::Standings(Box::new(Standings { ping: post.ping, ..standings.clone() }));
            Some(Deed::Edit(channel, post.message?, event.into()))
        })
        .collect()
}

/// The standings are in the channel as `message`, or could not be posted.
pub fn standings_shown(
    shown: StandingsShown,
    message: Option<Snowflake>,
    cx: &mut Context,
) -> Vec<Deed> {
    let (channel, mut deeds) = (cx.place.channel, Vec::new());
    let Some(scores) = cx.ledger.board_mut() else { return deeds };
    let Some(daily) = scores.daily_mut().filter(|daily| daily.day == shown.day) else {
        return deeds;
    };
    let Some(message) = message else {
        daily.standings.retain(|&other, post| other != channel || post.message.is_some());
        return deeds;
    };
    let replaced = daily.standings.entry(channel).or_default().message.replace(message);
    deeds.extend(replaced.map(|old| Deed::Delete(channel, old)));
    // Someone may have finished while it was on its way.
    if scores.leaderboard(Board::Daily, 1, None, shown.day).players != shown.solvers {
        deeds.extend(edit(scores, |other| other == channel));
    }
    deeds
}
