//! What players can do to the game in their channel.

use rand::RngExt;

use super::Table;
use crate::game::modes::{bluff, duel};
use crate::game::round::Stage;
use crate::game::session::{Mode, Phase};
use crate::game::turn::Turn;
use crate::game::{
    Asker, Audience, Command, Duel, Effect, Ending, Event, Form, Format, Match, Motion, Notice,
    Options, Request, RoundId, Session, Weight,
};

const MOST_HELD: usize = 128;

impl Table {
    pub fn handle(&mut self, request: Request, turn: &mut Turn) {
        let session = self.session.as_ref();
        if request.round.is_some() && request.round != session.and_then(Session::id) {
            return turn.whisper(&request.asker, Notice::RoundOver);
        }
        let in_grace = self.round().is_some_and(|round| round.stage == Stage::Grace);
        if session.is_some_and(Session::is_dealing)
            || (in_grace && matches!(request.command, Command::Start(..)))
        {
            return self.hold(request, turn);
        }
        let asker = &request.asker;
        let outcome = match request.command {
            Command::Start(format, options) => self.start(asker, format, options, turn),
            Command::Answer(text) => self.answer(asker, &text, true, turn),
            Command::Say(text) => self.answer(asker, &text, false, turn),
            Command::OpenForm => self.open_form(asker, turn),
            Command::Hint => self.hint(asker, turn),
            Command::Skip => self.skip(asker, turn),
            Command::Stop => self.stop(asker, turn),
            Command::Accept => self.accept(asker, turn),
            _ => Ok(()),
        };
        match outcome {
            Ok(()) => {}
            Err(notice @ Notice::NeedsSecond { .. }) => {
                turn.changed = true;
                turn.post(notice.into(), Audience::Channel, Weight::Reply, Some(asker.origin));
            }
            Err(notice) => turn.whisper(asker, notice),
        }
    }

    fn hold(&mut self, request: Request, turn: &mut Turn) {
        if self.held.len() < MOST_HELD {
            self.held.push(request);
        } else {
            turn.effects.push(Effect::Shed("held"));
            turn.acknowledge(&request.asker, Notice::Busy);
        }
    }

    fn start(
        &mut self,
        asker: &Asker,
        format: Format,
        options: Options,
        turn: &mut Turn,
    ) -> Result<(), Notice> {
        if let Some(session) = &self.session {
            return show_again(session, asker, turn);
        }
        let mode = match format {
            Format::Single => Mode::Single,
            Format::Match { hands } => Mode::Match(Match::new(hands)),
            Format::Duel(opponent) => Mode::Duel(Duel::new(asker, opponent)?),
        };
        let until = turn.after_seconds(duel::CHALLENGE_SECONDS);
        let session = Session {
            starter: Some(asker.who.id),
            started: turn.now,
            options,
            mode,
            phase: Phase::Challenge { id: RoundId(turn.rng.random()), until },
            votes: Vec::new(),
        };
        if let Some(challenge) = challenge(&session, false, turn) {
            turn.announce(Some(asker.origin), challenge);
            self.session = Some(session);
            turn.changed = true;
        } else {
            self.draw(session, Some(asker.clone()), turn);
        }
        Ok(())
    }

    fn accept(&mut self, asker: &Asker, turn: &mut Turn) -> Result<(), Notice> {
        let challenged = |session: &mut Session| {
            matches!(session.phase, Phase::Challenge { .. })
                && matches!(&mut session.mode, Mode::Duel(duel) if duel.players[1].id == asker.who.id)
        };
        let mut session = self.session.take_if(challenged).ok_or(Notice::NoChallenge)?;
        if let Mode::Duel(duel) = &mut session.mode {
            duel.players[1] = asker.who.clone();
        }
        self.draw(session, Some(asker.clone()), turn);
        Ok(())
    }

    /// Chat that is not `meant` as an answer is owed no explanation.
    fn answer(
        &mut self,
        asker: &Asker,
        text: &str,
        meant: bool,
        turn: &mut Turn,
    ) -> Result<(), Notice> {
        let refuse = |notice| if meant { Err(notice) } else { Ok(()) };
        let Some(session) = &mut self.session else { return refuse(Notice::NoRound) };
        if !session.admits(asker.who.id) {
            return refuse(Notice::DuelistsOnly);
        }
        let Phase::Playing(round) = &mut session.phase else { return refuse(Notice::HandComing) };
        if round.predates(asker.origin.id) {
            return refuse(Notice::RoundOver);
        }
        let Some(attempt) = round.read(text, meant) else { return refuse(Notice::NotAnAnswer) };
        self.company.note_answer(asker.who.id, turn.now);
        let ending = round.attempt(asker, attempt, &self.company, turn);
        if let Some(ending) = ending.or_else(|| bluff::all_out(session, turn.place.scope)) {
            self.end_hand(ending, None, turn);
        }
        Ok(())
    }

    /// The session, if it has a hand that `asker` may play.
    fn hand_for(&mut self, asker: &Asker) -> Result<&mut Session, Notice> {
        let session = self.session.as_mut().ok_or(Notice::NoRound)?;
        session.round().ok_or(Notice::HandComing)?;
        let admitted = session.admits(asker.who.id) || asker.powers.manage_messages;
        admitted.then_some(session).ok_or(Notice::DuelistsOnly)
    }

    fn open_form(&mut self, asker: &Asker, turn: &mut Turn) -> Result<(), Notice> {
        let round = self.hand_for(asker)?.round().ok_or(Notice::NoRound)?;
        turn.whisper(asker, Event::Form(Form::Round(round.id, round.puzzle.clone())));
        Ok(())
    }

    fn hint(&mut self, asker: &Asker, turn: &mut Turn) -> Result<(), Notice> {
        let session = self.hand_for(asker)?;
        if session.options.bluff {
            return Err(Notice::NoHintsInBluff);
        }
        let reader = asker.origin.is_interaction().then_some(&asker.who);
        if reader.is_none() {
            session.vote(Motion::Hint, asker)?;
        }
        let hint = session.round_mut().and_then(|round| round.hint(reader));
        turn.whisper(asker, hint.ok_or(Notice::NoRound)?);
        turn.changed = true;
        Ok(())
    }

    fn skip(&mut self, asker: &Asker, turn: &mut Turn) -> Result<(), Notice> {
        let session = self.hand_for(asker)?;
        if session.round().is_some_and(|round| round.stage == Stage::Grace) {
            turn.acknowledge(asker, Notice::RoundOver);
            return Ok(());
        }
        session.vote(Motion::Skip, asker)?;
        self.end_hand(Ending::Skipped, Some(asker.origin), turn);
        Ok(())
    }

    fn stop(&mut self, asker: &Asker, turn: &mut Turn) -> Result<(), Notice> {
        self.session.as_mut().ok_or(Notice::NoRound)?.vote(Motion::Stop, asker)?;
        self.close(Ending::Stopped, Some(asker.origin), Some(asker.who.id), turn);
        Ok(())
    }
}

fn challenge(session: &Session, again: bool, turn: &Turn) -> Option<Event> {
    let Phase::Challenge { id, until } = session.phase else { return None };
    let players = session.duel()?.players.clone();
    Some(Event::Challenge { round: id, players, seconds: turn.seconds_until(until), again })
}

fn show_again(session: &Session, asker: &Asker, turn: &mut Turn) -> Result<(), Notice> {
    let event = match session.round() {
        // Two people asked at once, and the deal answers them both.
        Some(round) if round.predates(asker.origin.id) => {
            turn.acknowledge(asker, Notice::JustDealt);
            return Ok(());
        }
        Some(round) => Event::Deal(round.deal(session.series(), turn)),
        None => challenge(session, true, turn).ok_or(Notice::HandComing)?,
    };
    turn.post(event, Audience::Channel, Weight::Reply, Some(asker.origin));
    Ok(())
}
