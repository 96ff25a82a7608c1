//! The part of a stored game that belongs to its format.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::contests::PersonRow;
use super::learning::TrainingRow;
use super::log::MatchLogRow;
use super::twins::{stored_enum, stored_struct};
use crate::game::basics::UserId;
use crate::game::formats::duel::Duel;
use crate::game::formats::knockout::Knockout;
use crate::game::formats::matches::Match;
use crate::game::formats::roster::Roster;
use crate::game::formats::single::Single;
use crate::game::formats::solo::SoloHand;
use crate::game::formats::sprint::Sprint;
use crate::game::formats::teams::Teams;
use crate::game::formats::train::Train;
use crate::game::formats::{AnyFormat, Progress, Side};
use crate::{Hand, Target};

/// How the last hand of a game for one went is not stored: it has been shown.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum FormatRow {
    Single,
    Match(MatchRow),
    Teams {
        game: MatchRow,
        roster: RosterRow,
        wins: [u32; 2],
    },
    Duel {
        players: [PersonRow; 2],
        wins: [u32; 2],
        progress: ProgressRow,
        #[serde(default)]
        unrated: bool,
    },
    Knockout(KnockoutRow),
    Sprint {
        player: PersonRow,
        millis_left: u32,
        solved: u16,
        missed: Vec<SoloHandRow>,
    },
    Train {
        player: PersonRow,
        training: TrainingRow,
        played: u32,
        solved: u32,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MatchRow {
    hands: u32,
    progress: ProgressRow,
    standings: Vec<(PersonRow, u32)>,
    #[serde(default)]
    list: Vec<(Hand, Target)>,
    log: MatchLogRow,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct RosterRow(Vec<(PersonRow, Option<SideRow>)>);

stored_enum!(SideRow for Side { Red, Blue });
stored_struct!(ProgressRow for Progress { played: u32, untried: u32 });
stored_struct!(SoloHandRow for SoloHand { hand: Hand, solution: String, millis: Option<u32> });
stored_struct!(KnockoutRow for Knockout {
    roster: RosterRow,
    entered: usize,
    progress: ProgressRow,
    unsolved: u32,
    just_out: usize,
    final_hands: Vec<UserId>,
    is_practice: bool,
});

impl From<Roster> for RosterRow {
    fn from(Roster { members }: Roster) -> Self {
        Self(members.into_iter().map(|(who, side)| (who.into(), side.map(Into::into))).collect())
    }
}

impl From<RosterRow> for Roster {
    fn from(RosterRow(rows): RosterRow) -> Self {
        let members = rows.into_iter().map(|(who, side)| (who.into(), side.map(Into::into)));
        Self { members: members.collect() }
    }
}

impl From<Match> for MatchRow {
    fn from(Match { hands, progress, standings, list, log }: Match) -> Self {
        let standings = standings.into_iter().map(|(who, points)| (who.into(), points)).collect();
        Self { hands, progress: progress.into(), standings, list, log: (&*log).into() }
    }
}

impl From<MatchRow> for Match {
    fn from(MatchRow { hands, progress, standings, list, log }: MatchRow) -> Self {
        let standings = standings.into_iter().map(|(who, points)| (who.into(), points)).collect();
        Self { hands, progress: progress.into(), standings, list, log: Arc::new(log.into()) }
    }
}

impl From<AnyFormat> for FormatRow {
    fn from(format: AnyFormat) -> Self {
        match format {
            AnyFormat::Single(Single) => Self::Single,
            AnyFormat::Match(game) => Self::Match((*game).into()),
            AnyFormat::Teams(teams) => {
                let Teams { game, roster, wins } = *teams;
                Self::Teams { game: game.into(), roster: roster.into(), wins }
            }
            AnyFormat::Duel(duel) => {
                let Duel { players, wins, progress, is_rated } = *duel;
                let (players, progress) = (players.map(Into::into), progress.into());
                Self::Duel { players, wins, progress, unrated: !is_rated }
            }
            AnyFormat::Knockout(knockout) => Self::Knockout((*knockout).into()),
            AnyFormat::Sprint(sprint) => {
                let Sprint { player, millis_left, solved, missed, last: _ } = *sprint;
                let missed = missed.into_iter().map(Into::into).collect();
                let solved = solved.try_into().unwrap_or(u16::MAX);
                Self::Sprint { player: player.into(), millis_left, solved, missed }
            }
            AnyFormat::Train(train) => {
                let Train { player, training, played, solved, last: _ } = *train;
                Self::Train { player: player.into(), training: training.into(), played, solved }
            }
        }
    }
}

impl From<FormatRow> for AnyFormat {
    fn from(row: FormatRow) -> Self {
        match row {
            FormatRow::Single => Self::Single(Single),
            FormatRow::Match(game) => Self::Match(Box::new(game.into())),
            FormatRow::Teams { game, roster, wins } => {
                Self::Teams(Box::new(Teams { game: game.into(), roster: roster.into(), wins }))
            }
            FormatRow::Duel { players, wins, progress, unrated } => {
                let (players, progress) = (players.map(Into::into), progress.into());
                Self::Duel(Box::new(Duel { players, wins, progress, is_rated: !unrated }))
            }
            FormatRow::Knockout(knockout) => Self::Knockout(Box::new(knockout.into())),
            FormatRow::Sprint { player, millis_left, solved, missed } => {
                let (player, solved) = (player.into(), solved.into());
                let missed = missed.into_iter().map(Into::into).collect();
                Self::Sprint(Box::new(Sprint { player, millis_left, solved, missed, last: None }))
            }
            FormatRow::Train { player, training, played, solved } => {
                let (player, training) = (player.into(), training.into());
                Self::Train(Box::new(Train { player, training, played, solved, last: None }))
            }
        }
    }
}
