//! What the rules may see and do while they handle one input in one channel.

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};
use rand::rngs::StdRng;

use super::scores::Ledger;
use super::settings::Rules;
use super::{
    Asker, Audience, Effect, Event, Origin, Output, Place, Post, Request, Via, Weight, WrongAnswers,
};

pub(super) struct Turn<'a> {
    pub now: Timestamp,
    pub place: Place,
    pub rules: Rules<'a>,
    pub ledger: &'a mut Ledger,
    pub rng: &'a mut StdRng,
    pub effects: &'a mut Vec<Effect>,
    /// Requests that had to wait, to be handled again after this turn.
    pub released: &'a mut Vec<Request>,
    /// The channel's game must be saved.
    pub changed: bool,
}

impl Turn<'_> {
    pub fn today(&self) -> Date {
        self.rules.date(self.now)
    }

    pub fn after_seconds(&self, seconds: u32) -> Timestamp {
        self.now + SignedDuration::from_secs(seconds.into())
    }

    pub fn seconds_until(&self, time: Timestamp) -> u32 {
        let millis = self.now.duration_until(time).as_millis();
        u32::try_from(millis).unwrap_or(0).div_ceil(1000)
    }

    pub fn show(&mut self, output: Output) {
        self.effects.push(Effect::Show(self.place, output));
    }

    /// A part of the game, for the whole channel. It is the response to `cause`, if that is an
    /// interaction, and otherwise a message of its own.
    pub fn announce(&mut self, cause: Option<Origin>, event: impl Into<Event>) {
        let origin = cause.filter(|origin| origin.is_interaction());
        self.post(event.into(), Audience::Channel, Weight::Game, origin);
    }

    /// An answer that the channel may read, though a button's is private: it is pressed often.
    pub fn reply(&mut self, asker: &Asker, event: impl Into<Event>) {
        let pressed = asker.origin.via == Via::Button;
        let audience = if pressed { Audience::Asker } else { Audience::Channel };
        self.post(event.into(), audience, Weight::Reply, Some(asker.origin));
    }

    /// An answer that concerns only the asker.
    pub fn whisper(&mut self, asker: &Asker, event: impl Into<Event>) {
        self.post(event.into(), Audience::Asker, Weight::Reply, Some(asker.origin));
    }

    /// Words that only an interaction gets, because it must get something.
    pub fn acknowledge(&mut self, asker: &Asker, event: impl Into<Event>) {
        if asker.origin.is_interaction() {
            self.whisper(asker, event);
        }
    }

    /// A word on an answer that did not win, as loud as the server likes.
    pub fn remark(&mut self, asker: &Asker, event: impl Into<Event>) {
        let weight = match self.rules.wrong_answers() {
            _ if asker.origin.is_interaction() => Weight::Remark,
            WrongAnswers::Reaction => Weight::Reaction,
            WrongAnswers::Silence if self.place.scope.is_public() => return,
            WrongAnswers::Reply | WrongAnswers::Silence => Weight::Remark,
        };
        self.post(event.into(), Audience::Asker, weight, Some(asker.origin));
    }

    pub fn post(
        &mut self,
        event: Event,
        audience: Audience,
        weight: Weight,
        origin: Option<Origin>,
    ) {
        let prefix = self.rules.prefix().clone();
        self.show(Output::Post(Post { event, audience, weight, origin, prefix }));
    }
}
