//! One hand, from its deal to its result: who tried, who was right and when.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::points::{self, HINTS};
use super::{Context, Ending, Notice, RoundResult, Winner};
use crate::Expr;
use crate::game::basics::{
    Asker, HandKey, Moment, Options, Person, Puzzle, RoundId, Scope, Snowflake, UserId,
};
use crate::game::scores::{Credit, Entry, Solve, Standing};
use crate::solver::Level;

/// Past this many players in one round, only right answers are remembered.
const MOST_ENTRANTS: usize = 1000;
const MOST_COPIES: usize = 4;

#[derive(Clone, Debug)]
pub struct Round {
    pub id: RoundId,
    pub puzzle: Arc<Puzzle>,
    pub options: Options,
    /// The level that players are told, and that sets the points.
    pub level: Option<Level>,
    pub seconds: u32,
    pub stage: Stage,
    /// When the stage ends by itself.
    pub until: Moment,
    /// The messages that show this hand. Solve times count from the first.
    pub messages: Vec<Snowflake>,
    pub entrants: BTreeMap<UserId, Entrant>,
    pub public_hints: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The hand is on its way to the channel.
    Dealing,
    Open,
    /// The hand is decided, but answers that were already under way may still arrive.
    Grace,
}

/// What one player has done in a round.
#[derive(Clone, Debug, Default)]
pub struct Entrant {
    pub name: String,
    pub wrong: u32,
    pub hints: u8,
    pub right: Option<RightAnswer>,
}

#[derive(Clone, Debug)]
pub struct RightAnswer {
    pub sent: Snowflake,
    /// `None` for a true call of "no solution".
    pub printed: Option<String>,
    pub hints: u8,
}

impl Round {
    /// Starts the clock, or notes one more message that shows the hand.
    pub fn posted(&mut self, message: Snowflake, now: Moment) {
        if self.stage == Stage::Dealing {
            self.stage = Stage::Open;
            self.until = now.plus_seconds(self.seconds);
        }
        if self.messages.len() < MOST_COPIES && !self.messages.contains(&message) {
            self.messages.push(message);
        }
    }

    /// Whether something was sent before anyone could see the hand.
    pub fn predates(&self, sent: Snowflake) -> bool {
        self.messages.first().is_some_and(|&deal| sent < deal)
    }

    pub fn millis_until(&self, sent: Snowflake) -> u32 {
        self.messages.first().map_or(0, |&deal| sent.millis_since(deal))
    }

    fn entrant(&mut self, who: &Person) -> &mut Entrant {
        let entrant = self.entrants.entry(who.id).or_default();
        entrant.name.clone_from(&who.name);
        entrant
    }

    pub fn note_wrong(&mut self, who: &Person) {
        if self.entrants.len() < MOST_ENTRANTS || self.entrants.contains_key(&who.id) {
            let entrant = self.entrant(who);
            entrant.wrong = entrant.wrong.saturating_add(1);
        }
    }

    /// Keeps a player's earliest right answer, and returns what to tell them.
    pub fn note_right(&mut self, asker: &Asker, answer: Option<&Expr>) -> Notice {
        let (sent, hints) = (asker.origin.id, self.hints_seen(asker.who.id));
        let millis = self.millis_until(sent);
        let entrant = self.entrant(&asker.who);
        let is_first = entrant.right.is_none();
        if entrant.right.as_ref().is_none_or(|earlier| sent < earlier.sent) {
            entrant.right = Some(RightAnswer { sent, printed: answer.map(Expr::to_string), hints });
        }
        if is_first { Notice::Right { millis } } else { Notice::AlreadyRight }
    }

    pub fn hints_seen(&self, user: UserId) -> u8 {
        self.entrants.get(&user).map_or(0, |entrant| entrant.hints).max(self.public_hints)
    }

    /// Counts a hint for one player or, with `None`, for the channel, and returns its number.
    pub fn note_hint(&mut self, reader: Option<&Person>) -> u8 {
        let seen = reader.map_or(self.public_hints, |who| self.hints_seen(who.id));
        let number = seen.saturating_add(1).min(HINTS);
        match reader {
            Some(who) => self.entrant(who).hints = number,
            None => self.public_hints = number,
        }
        number
    }

    /// Those who were right, earliest first.
    pub fn finishers(&self) -> Vec<(Person, &RightAnswer)> {
        let mut right: Vec<(Person, &RightAnswer)> = (self.entrants.iter())
            .filter_map(|(&id, entrant)| {
                Some((Person { id, name: entrant.name.clone() }, entrant.right.as_ref()?))
            })
            .collect();
        right.sort_by_key(|(_, answer)| answer.sent);
        right
    }

    /// What a right answer is worth, ready for the scoreboard. `None` if the hand is not scored.
    pub fn value_of(
        &self,
        who: &Person,
        answer: &RightAnswer,
        standing: Standing,
        cx: &Context,
    ) -> Option<Solve> {
        let millis = self.millis_until(answer.sent);
        let base = points::base(self.level);
        // Times are compared only where the task was the same: a full deck, no help.
        let is_comparable =
            self.puzzle.level.is_some() && self.options.has_full_deck() && answer.hints == 0;
        // A DM is practice, so the cap on hands won alone does not apply.
        let is_dm = matches!(cx.place.scope, Scope::Dm(_));
        self.options.is_scored().then(|| Solve {
            who: who.clone(),
            points: points::earned(base, millis, answer.hints, standing == Standing::RunnerUp),
            time: is_comparable.then_some((HandKey::of(self.puzzle.hand), millis)),
            standing,
            alone: !is_dm && cx.recent_players.is_alone(who.id, cx.now.steady),
        })
    }

    /// Enters every answer on the scoreboard. `standing` is given each finisher's place, from 0.
    pub fn score(
        &self,
        ending: Ending,
        standing: impl Fn(usize) -> Standing,
        cx: &mut Context,
    ) -> RoundResult {
        for (&id, entrant) in self.entrants.iter().filter(|(_, entrant)| entrant.wrong > 0) {
            if self.options.is_scored() {
                let who = Person { id, name: entrant.name.clone() };
                cx.ledger.enter(Entry::Missed(who, entrant.wrong), cx.now.wall);
            }
        }
        let mut winners = Vec::new();
        for (who, answer) in self.finishers() {
            let solve = self.value_of(&who, answer, standing(winners.len()), cx);
            let credit = solve.map(|solve| cx.credit(solve));
            let millis = self.millis_until(answer.sent);
            winners.push(Winner { who, millis, answer: answer.printed.clone(), credit });
        }
        let earned = |credit: &Option<Credit>| credit.as_ref().map_or(0, |credit| credit.points);
        RoundResult {
            puzzle: self.puzzle.clone(),
            ending,
            points: winners.iter().map(|won| (won.who.clone(), earned(&won.credit))).collect(),
            anyone_tried: !winners.is_empty() || self.entrants.values().any(|e| e.wrong > 0),
            winners,
        }
    }
}
