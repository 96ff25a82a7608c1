//! The plain game: the first right answer wins.

use super::{Contest, Flow, Ruling, Submission};
use crate::game::basics::UserId;
use crate::game::play::{Context, Ending, Notice, Reaction, Reply, Round, RoundResult, Winner};
use crate::game::scores::{Entry, Standing};

#[derive(Clone, Debug)]
pub struct Race;

impl Contest for Race {
    fn on_right(&mut self, round: &mut Round, right: Submission, _: &mut Context) -> Ruling {
        let notice = round.note_right(right.asker, right.answers.first());
        let is_first = matches!(notice, Notice::Right { .. });
        let reply = if is_first {
            Reply::private(notice).with_reaction(Reaction::Accepted)
        } else {
            Reply::quiet(notice)
        };
        Ruling { reply, flow: Flow::EndAfterGrace }
    }

    fn on_hand_over(&self, round: &Round, ending: Ending, cx: &mut Context) -> RoundResult {
        let first = round.finishers().first().map(|(who, _)| who.id);
        let ending = if first.is_some() { Ending::Solved } else { ending };
        let standing = |place| if place == 0 { Standing::First } else { Standing::RunnerUp };
        let mut result = round.score(ending, standing, cx);
        if round.is_scored {
            end_runs(round, first, cx);
        }
        if let Some(Winner { who, credit: Some(credit), .. }) = result.winners.first_mut() {
            let today = cx.today();
            credit.week = cx.ledger.board_mut().and_then(|scores| scores.week_of(who.id, today));
        }
        result
    }
}

/// A run is a player's wins in a row. It ends when they take part in a hand and lose, and when
/// someone else wins the next hand in their channel.
fn end_runs(round: &Round, first: Option<UserId>, cx: &mut Context) {
    let entrants = round.entrants.keys().copied();
    let dethroned = first.and_then(|first| cx.last_winner.replace(first));
    for user in entrants.chain(dethroned).filter(|&user| Some(user) != first) {
        cx.ledger.enter(Entry::RunEnded(user), cx.now.wall);
    }
}
