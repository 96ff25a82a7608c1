//! A channel, and how its game moves from phase to phase.

mod requests;

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use jiff::Timestamp;
use rand::RngExt;

use super::company::Company;
use super::job::Task;
use super::modes::hunt;
use super::puzzle::HandKey;
use super::round::{Round, Stage};
use super::session::{Mode, Phase};
use super::turn::Turn;
use super::{
    Asker, Effect, Ending, Event, Job, NoDeal, Notice, Origin, Puzzle, Request, RoundId, Sequel,
    Session, Snowflake, Style, UserId,
};

const RECENT_HANDS: usize = 100;
const PAUSE_SECONDS: u32 = 5;
/// A deal that is neither drawn nor posted after this long is given up.
const DEALING_SECONDS: u32 = 180;

#[derive(Debug, Default)]
pub(super) struct Table {
    pub session: Option<Session>,
    pub last_used: Timestamp,
    recent: VecDeque<HandKey>,
    company: Company,
    /// Requests that overtook a deal, or came for the next hand during a grace.
    held: Vec<Request>,
}

impl Table {
    pub fn round(&self) -> Option<&Round> {
        self.session.as_ref()?.round()
    }

    pub fn deadline(&self) -> Option<Timestamp> {
        self.session.as_ref().map(Session::deadline)
    }

    /// Takes up a stored game where it was.
    pub fn resume(&mut self, session: Session, turn: &mut Turn) {
        let overdue = session.deadline() <= turn.now;
        match &session.phase {
            // Its deadline ends it at once, with a podium if one is due.
            _ if overdue => self.session = Some(session),
            Phase::Drawing { .. } => self.draw(session, None, turn),
            // It may or may not be in the channel. If it is, the nonce keeps it from doubling.
            Phase::Playing(round) if round.stage == Stage::Dealing => {
                turn.announce(None, Event::Deal(round.deal(session.series(), turn)));
                self.session = Some(session);
            }
            _ => self.session = Some(session),
        }
    }

    /// Sends the dealer for the session's next hand.
    fn draw(&mut self, mut session: Session, asker: Option<Asker>, turn: &mut Turn) {
        let id = RoundId(turn.rng.random());
        let mut options = session.options;
        if options.takes_default_level() {
            options.level = options.level.or(turn.rules.settings.level);
        }
        let daily = turn.ledger.board().and_then(|board| board.daily.as_ref());
        let mut recent = Vec::from(self.recent.clone());
        recent.extend(daily.map(|daily| HandKey::of(daily.puzzle.hand)));
        let task = Task::Deal { round: id, options, recent, seed: turn.rng.random() };
        turn.effects.push(Effect::Work(Job { place: turn.place, task }));
        session.phase = Phase::Drawing { id, until: turn.after_seconds(DEALING_SECONDS), asker };
        session.votes.clear();
        self.session = Some(session);
        turn.changed = true;
    }

    pub fn dealt(&mut self, round: RoundId, puzzle: Result<Box<Puzzle>, NoDeal>, turn: &mut Turn) {
        let Some(session) = &mut self.session else { return };
        let Phase::Drawing { id, asker, .. } = &mut session.phase else { return };
        if *id != round {
            return;
        }
        let asker = asker.take();
        let options = session.options;
        let puzzle = match puzzle.map(Arc::<Puzzle>::from) {
            Err(NoDeal::NoSuchHand) => Err(Notice::NoSuchHand),
            Err(NoDeal::Busy) => Err(Notice::Busy),
            Ok(puzzle) if !puzzle.is_solvable() && !options.bluff => {
                Err(Notice::Unsolvable(puzzle))
            }
            Ok(puzzle) if options.style == Style::Hunt && puzzle.count > *hunt::SOLUTIONS.end() => {
                Err(Notice::TooManyToHunt)
            }
            Ok(puzzle) => Ok(puzzle),
        };
        match (puzzle, asker) {
            (Ok(puzzle), asker) => self.post_deal(round, puzzle, asker.map(|a| a.origin), turn),
            (Err(notice), asker) => {
                match asker {
                    Some(asker) => turn.whisper(&asker, notice),
                    None => turn.announce(None, notice),
                }
                self.close(Ending::Stopped, None, None, turn);
            }
        }
    }

    fn post_deal(
        &mut self,
        id: RoundId,
        puzzle: Arc<Puzzle>,
        cause: Option<Origin>,
        turn: &mut Turn,
    ) {
        let Some(session) = &mut self.session else { return };
        if session.options.is_scored() {
            if self.recent.len() == RECENT_HANDS {
                self.recent.pop_front();
            }
            self.recent.push_back(HandKey::of(puzzle.hand));
        }
        let round = Round {
            id,
            puzzle,
            options: session.options,
            seconds: session.options.seconds.unwrap_or(turn.rules.round_seconds()),
            stage: Stage::Dealing,
            until: turn.after_seconds(DEALING_SECONDS),
            messages: Vec::new(),
            entrants: BTreeMap::new(),
            public_hints: 0,
            finds: Vec::new(),
        };
        turn.announce(cause, Event::Deal(round.deal(session.series(), turn)));
        session.phase = Phase::Playing(Box::new(round));
        turn.changed = true;
    }

    pub fn posted(&mut self, id: RoundId, message: Option<Snowflake>, turn: &mut Turn) {
        let round = self.session.as_mut().and_then(Session::round_mut);
        let Some(round) = round.filter(|round| round.id == id) else { return };
        let was_dealing = round.stage == Stage::Dealing;
        match message {
            Some(message) => round.posted(message, turn),
            None if was_dealing => self.close(Ending::Stopped, None, None, turn),
            None => {}
        }
        if was_dealing {
            turn.released.append(&mut self.held);
        }
    }

    pub fn time_out(&mut self, turn: &mut Turn) {
        let Some(session) = self.session.take() else { return };
        if let Phase::Pause { .. } = session.phase {
            return self.draw(session, None, turn);
        }
        let open = session.round().is_some() && !session.is_dealing();
        self.session = Some(session);
        if open {
            self.end_hand(Ending::TimeUp, None, turn);
        } else {
            self.close(Ending::TimeUp, None, None, turn);
        }
    }

    /// Ends the open hand. A match or a duel goes on, unless that was its last.
    fn end_hand(&mut self, ending: Ending, cause: Option<Origin>, turn: &mut Turn) {
        self.wind_up(ending, cause, None, true, turn);
    }

    /// Ends the whole game, in whatever phase it is. A duellist who is the `quitter` forfeits.
    pub fn close(
        &mut self,
        ending: Ending,
        cause: Option<Origin>,
        quitter: Option<UserId>,
        turn: &mut Turn,
    ) {
        self.wind_up(ending, cause, quitter, false, turn);
    }

    fn wind_up(
        &mut self,
        ending: Ending,
        mut cause: Option<Origin>,
        quitter: Option<UserId>,
        may_go_on: bool,
        turn: &mut Turn,
    ) {
        let Some(mut session) = self.session.take() else { return };
        turn.changed = true;
        turn.released.append(&mut self.held);
        let pause = Phase::Pause { until: turn.after_seconds(PAUSE_SECONDS) };
        let mut begun = true;
        match std::mem::replace(&mut session.phase, pause) {
            Phase::Challenge { .. } => {
                let lapsed = ending == Ending::TimeUp;
                let notice =
                    if lapsed { Notice::ChallengeLapsed } else { Notice::ChallengeCalledOff };
                return turn.announce(cause, notice);
            }
            Phase::Playing(round) if round.stage != Stage::Dealing => {
                round.retire(session.series(), turn);
                let result = round.finish(ending, &mut self.company, turn);
                let goes_on = session.mode.count(&result) && may_go_on;
                let sequel = match session.series() {
                    None => Sequel::Open,
                    Some(series) if goes_on => Sequel::NextHand(series),
                    Some(_) => Sequel::Finale,
                };
                turn.announce(cause.take(), Event::Result(Box::new(result), sequel));
                if goes_on {
                    session.votes.clear();
                    self.session = Some(session);
                    return;
                }
            }
            Phase::Drawing { asker, .. } => {
                if let Some(asker) = asker {
                    turn.acknowledge(&asker, Notice::Busy);
                }
                begun = session.mode.has_begun();
            }
            Phase::Playing(_) => begun = session.mode.has_begun(),
            Phase::Pause { .. } => {}
        }
        match session.mode {
            Mode::Match(state) if begun => {
                turn.announce(cause, Event::Podium(state, session.options));
            }
            Mode::Duel(duel) if begun => {
                let result = duel.conclude(quitter, turn);
                turn.announce(cause, Event::DuelOver(Box::new(result), session.options));
            }
            _ => {}
        }
    }

    /// Takes a player out of a game that began before they `asked` to be forgotten.
    pub fn forget(&mut self, user: UserId, asked: Timestamp, turn: &mut Turn) {
        let Some(session) = self.session.as_mut().filter(|session| session.started <= asked) else {
            return;
        };
        turn.changed |= session.forget(user);
        if session.duel().is_some() && session.admits(user) {
            self.close(Ending::Stopped, None, None, turn);
            // If that decided the duel, its rating has just made them a new record.
            turn.ledger.erase(user, turn.now);
        }
    }
}
