//! One hand, from its deal to its result. Every mode but the daily plays this round.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::company::Company;
use super::modes::{bluff, class, hunt};
use super::points::{self, HINTS};
use super::puzzle::HandKey;
use super::scores::{Entry, Solve, Standing};
use super::turn::Turn;
use super::{
    Asker, Board, Credit, Deal, Ending, Event, Find, Notice, Options, Output, Person, Puzzle,
    RoundId, RoundResult, Series, Snowflake, Style, UserId, Winner,
};
use crate::evaluator::{Verdict, judge, judge_answer};

const GRACE: SignedDuration = SignedDuration::from_millis(1500);
/// Past this many players in one round, only right answers are remembered.
const MOST_ENTRANTS: usize = 1000;
const MOST_COPIES: usize = 4;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Round {
    pub id: RoundId,
    pub puzzle: Arc<Puzzle>,
    pub options: Options,
    pub seconds: u32,
    pub stage: Stage,
    /// When the stage ends by itself.
    pub until: Timestamp,
    /// The messages that show this hand. Solve times count from the first.
    pub messages: Vec<Snowflake>,
    pub entrants: BTreeMap<UserId, Entrant>,
    pub public_hints: u8,
    pub finds: Vec<Find>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Stage {
    Dealing,
    Open,
    /// Someone is right, and answers that were already under way may still arrive.
    Grace,
}

/// What one player has done in a round.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Entrant {
    pub name: String,
    pub wrong: u32,
    pub hints: u8,
    pub shut_out: bool,
    pub right: Option<RightAnswer>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct RightAnswer {
    pub sent: Snowflake,
    /// `None` for a true call of "no solution".
    pub printed: Option<String>,
    pub hints: u8,
}

/// A message that tries to win the hand.
pub(super) enum Attempt {
    Arithmetic(Verdict),
    NoSolution,
}

impl Round {
    pub fn deal(&self, series: Option<Series>, turn: &Turn) -> Deal {
        let again = self.stage != Stage::Dealing;
        Deal {
            round: self.id,
            puzzle: self.puzzle.clone(),
            options: self.options,
            series,
            seconds_left: if again { turn.seconds_until(self.until) } else { self.seconds },
            found: self.finds.len(),
            again,
        }
    }

    /// Starts the clock, or notes one more message that shows the hand.
    pub fn posted(&mut self, message: Snowflake, turn: &mut Turn) {
        if self.stage == Stage::Dealing {
            self.stage = Stage::Open;
            self.until = turn.after_seconds(self.seconds);
        }
        if self.messages.len() < MOST_COPIES && !self.messages.contains(&message) {
            self.messages.push(message);
        }
        turn.changed = true;
    }

    /// Takes the countdown and the buttons off the messages that show the hand.
    pub fn retire(&self, series: Option<Series>, turn: &mut Turn) {
        let deal = self.deal(series, turn);
        for &message in &self.messages {
            turn.show(Output::Retire(message, deal.clone()));
        }
    }

    /// Whether something was sent before anyone could see the hand.
    pub fn predates(&self, sent: Snowflake) -> bool {
        self.messages.first().is_some_and(|&deal| sent < deal)
    }

    pub fn millis_until(&self, sent: Snowflake) -> u32 {
        self.messages.first().map_or(0, |&deal| sent.millis_since(deal))
    }

    /// `None` if `text` is no attempt. Text `meant` as an answer is given more benefit of doubt.
    pub fn read(&self, text: &str, meant: bool) -> Option<Attempt> {
        if (meant || self.options.bluff) && bluff::is_call(text) {
            return Some(Attempt::NoSolution);
        }
        let judge = if meant { judge_answer } else { judge };
        let verdict = judge(&self.puzzle.hand, self.puzzle.target, text);
        (verdict != Verdict::Chat).then_some(Attempt::Arithmetic(verdict))
    }

    /// Takes an attempt, and says so if that ends the round.
    pub fn attempt(
        &mut self,
        asker: &Asker,
        attempt: Attempt,
        company: &Company,
        turn: &mut Turn,
    ) -> Option<Ending> {
        if self.entrants.get(&asker.who.id).is_some_and(|entrant| entrant.shut_out) {
            self.miss(asker, Notice::ShutOut.into(), turn);
            return None;
        }
        match attempt {
            Attempt::NoSolution => bluff::call(self, asker, turn),
            Attempt::Arithmetic(Verdict::Correct(answer)) if self.options.style == Style::Hunt => {
                hunt::find(self, asker, &answer, company, turn)
            }
            Attempt::Arithmetic(Verdict::Correct(answer)) => {
                self.right(asker, Some(answer.to_string()), turn)
            }
            Attempt::Arithmetic(verdict) => {
                if self.entrants.len() < MOST_ENTRANTS {
                    self.entrant(&asker.who).wrong += 1;
                }
                self.miss(asker, Event::Wrong { who: asker.who.clone(), verdict }, turn);
                None
            }
        }
    }

    /// Tells a player that their attempt failed.
    pub fn miss(&self, asker: &Asker, event: Event, turn: &mut Turn) {
        if class::must_hide_verdict(self, asker) {
            class::urge_secrecy(asker, turn);
        } else if self.stage != Stage::Grace || asker.origin.is_interaction() {
            turn.remark(asker, event);
        }
    }

    pub fn right(
        &mut self,
        asker: &Asker,
        printed: Option<String>,
        turn: &mut Turn,
    ) -> Option<Ending> {
        let sent = asker.origin.id;
        let hints = self.hints_seen(asker.who.id);
        let entrant = self.entrant(&asker.who);
        let repeated = entrant.right.is_some();
        if entrant.right.as_ref().is_none_or(|earlier| sent < earlier.sent) {
            entrant.right = Some(RightAnswer { sent, printed, hints });
            turn.changed = true;
        }
        let millis = self.millis_until(sent);
        let notice = if repeated { Notice::AlreadyRight } else { Notice::Right { millis } };
        if self.options.style == Style::Everyone {
            class::confirm(self, asker, notice, turn);
            return None;
        }
        if asker.origin.is_interaction() {
            turn.whisper(asker, notice);
        } else if !repeated {
            turn.show(Output::Tick(sent));
        }
        if !turn.place.scope.is_public() {
            return Some(Ending::Solved);
        }
        if self.stage == Stage::Open {
            self.stage = Stage::Grace;
            self.until = turn.now + GRACE;
        }
        None
    }

    pub fn entrant(&mut self, who: &Person) -> &mut Entrant {
        let entrant = self.entrants.entry(who.id).or_default();
        entrant.name.clone_from(&who.name);
        entrant
    }

    pub fn hints_seen(&self, user: UserId) -> u8 {
        self.entrants.get(&user).map_or(0, |entrant| entrant.hints).max(self.public_hints)
    }

    /// The next hint for one player or, with `None`, for the channel.
    pub fn hint(&mut self, reader: Option<&Person>) -> Option<Event> {
        let solution = hunt::first_unfound(self)?.clone();
        let seen = reader.map_or(self.public_hints, |who| self.hints_seen(who.id));
        let number = (seen + 1).min(HINTS);
        match reader {
            Some(who) => self.entrant(who).hints = number,
            None => self.public_hints = number,
        }
        Some(Event::Hint { number, solution, costs: self.options.is_scored() })
    }

    /// Enters a right answer on the scoreboard, unless a player chose the hand.
    pub fn credit(
        &self,
        who: &Person,
        answer: &RightAnswer,
        standing: Standing,
        company: &Company,
        turn: &mut Turn,
    ) -> Option<Credit> {
        if !self.options.is_scored() {
            return None;
        }
        let millis = self.millis_until(answer.sent);
        let base = points::base(&self.puzzle, &self.options);
        // Times are compared only where the task was the same: a full deck, no help.
        let comparable = self.puzzle.level.is_some()
            && self.options.highest == Options::default().highest
            && self.options.style != Style::Hunt
            && answer.hints == 0;
        let solve = Solve {
            who: who.clone(),
            points: points::earned(base, millis, answer.hints, standing == Standing::RunnerUp),
            time: comparable.then_some((HandKey::of(self.puzzle.hand), millis)),
            standing,
            alone: company.is_alone(who.id, turn),
        };
        let (day, now) = (turn.today(), turn.now);
        Some(turn.ledger.credit(solve, day, now))
    }

    /// Scores the round. It takes `self`, so no round can end twice.
    pub fn finish(self, ending: Ending, company: &mut Company, turn: &mut Turn) -> RoundResult {
        let mut right: Vec<(Person, &RightAnswer)> = (self.entrants.iter())
            .filter_map(|(&id, entrant)| {
                Some((Person { id, name: entrant.name.clone() }, entrant.right.as_ref()?))
            })
            .collect();
        right.sort_by_key(|(_, answer)| answer.sent);
        let is_race = self.options.style == Style::Race;
        if self.options.is_scored() {
            let first = right.first().filter(|_| is_race).map(|(who, _)| who.id);
            self.enter_misses(first, company, turn);
        }
        let mut winners = Vec::new();
        for (who, answer) in right {
            let standing = match winners.len() {
                _ if !is_race => Standing::Unranked,
                0 => Standing::First,
                _ => Standing::RunnerUp,
            };
            let credit = self.credit(&who, answer, standing, company, turn);
            let millis = self.millis_until(answer.sent);
            winners.push(Winner { who, millis, answer: answer.printed.clone(), credit });
        }
        // A runner-up's points may have passed the winner's.
        if let [Winner { who, credit: Some(credit), .. }, _, ..] = &mut winners[..]
            && let (Some((_, rank)), Some(scores)) = (&mut credit.week, turn.ledger.board())
        {
            *rank = scores.rank(Board::Week, who.id, turn.today()).unwrap_or(*rank);
        }
        let anyone_tried = !winners.is_empty()
            || !self.finds.is_empty()
            || self.entrants.values().any(|entrant| entrant.wrong > 0);
        RoundResult {
            ending: if is_race && !winners.is_empty() { Ending::Solved } else { ending },
            puzzle: self.puzzle,
            options: self.options,
            winners,
            finds: self.finds,
            anyone_tried,
        }
    }

    /// Counts wrong answers, and ends the run of wins of all who tried and did not come first.
    fn enter_misses(&self, first: Option<UserId>, company: &mut Company, turn: &mut Turn) {
        let is_race = self.options.style == Style::Race;
        if is_race && let Some(user) = company.crown(first).filter(|&id| Some(id) != first) {
            turn.ledger.enter(Entry::RunEnded(user), turn.now);
        }
        for (&id, entrant) in &self.entrants {
            if entrant.wrong > 0 {
                let who = Person { id, name: entrant.name.clone() };
                turn.ledger.enter(Entry::Missed(who, entrant.wrong), turn.now);
                if is_race && first != Some(id) {
                    turn.ledger.enter(Entry::RunEnded(id), turn.now);
                }
            }
        }
    }
}
