//! `duel`: two players, first to three hands, rated.

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::game::turn::Turn;
use crate::game::{Asker, Mention, Notice, Person, RatingChange, RoundResult, Scope, UserId};

pub const CHALLENGE_SECONDS: u32 = 60;
pub const WINS_NEEDED: u32 = 3;
/// Two players who keep trying and never solve a hand must free the channel at some point.
const MOST_HANDS: u32 = 15;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Duel {
    /// The challenger is first.
    pub players: [Person; 2],
    pub wins: [u32; 2],
    pub progress: Progress,
}

#[derive(Clone, Debug)]
pub struct DuelResult {
    pub duel: Duel,
    /// An index into `players`. Without a winner the duel is unrated.
    pub winner: Option<usize>,
    pub forfeited: bool,
    /// The winner's, then the loser's; `None` also while the scores cannot be loaded.
    pub ratings: Option<[RatingChange; 2]>,
}

impl Duel {
    pub(in crate::game) fn new(asker: &Asker, opponent: Mention) -> Result<Self, Notice> {
        match opponent {
            Mention { is_bot: true, .. } => Err(Notice::DuelBot),
            Mention { person, .. } if person.id == asker.who.id => Err(Notice::DuelSelf),
            _ if matches!(asker.place.scope, Scope::Dm(_)) => Err(Notice::DuelInDm),
            Mention { person, .. } => Ok(Self {
                players: [asker.who.clone(), person],
                wins: [0, 0],
                progress: Progress::default(),
            }),
        }
    }

    pub(in crate::game) fn side_of(&self, user: UserId) -> Option<usize> {
        self.players.iter().position(|player| player.id == user)
    }

    fn champion(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= WINS_NEEDED)
    }

    /// Counts a finished hand, and says whether another follows.
    pub(in crate::game) fn count(&mut self, result: &RoundResult) -> bool {
        if let Some(side) = result.winners.first().and_then(|first| self.side_of(first.who.id)) {
            self.wins[side] += 1;
        }
        self.progress.count(result);
        self.champion().is_none()
            && !self.progress.is_deserted()
            && self.progress.played < MOST_HANDS
    }

    pub(in crate::game) fn conclude(self, quitter: Option<UserId>, turn: &mut Turn) -> DuelResult {
        let stayed = quitter.and_then(|user| self.side_of(user)).map(|side| 1 - side);
        let winner = self.champion().or(stayed);
        let (day, now) = (turn.today(), turn.now);
        let ratings = winner.and_then(|side| {
            let players = [side, 1 - side].map(|side| self.players[side].clone());
            turn.ledger.rate(players, day, now)
        });
        let forfeited = self.champion().is_none() && winner.is_some();
        DuelResult { duel: self, winner, forfeited, ratings }
    }
}
