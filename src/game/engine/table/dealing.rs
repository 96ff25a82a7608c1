//! From the wish for a game to a hand that is open in the channel.

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::RngExt;

use super::{Closure, Table};
use crate::game::basics::{
    Asker, HandKey, Options, Origin, Puzzle, QUICK_CARDS, RoundId, Snowflake,
};
use crate::game::contests::Ruleset;
use crate::game::engine::outlet::Outlet;
use crate::game::engine::session::DEALING;
use crate::game::engine::{Phase, Session};
use crate::game::features;
use crate::game::play::{Context, Demands, Draw, Ending, Manner, Notice, Order, Round, Stage};
use crate::game::protocol::{Effect, Event, Job, NoDeal, Output, Plan, Task};

const RECENT_HANDS: usize = 100;

impl Table {
    /// A game that starts by itself has no `asker`.
    pub fn begin(
        &mut self,
        asker: Option<&Asker>,
        Plan { format, rules }: Plan,
        cx: &mut Context,
        out: &mut Outlet,
    ) -> Result<(), Event> {
        // A hand that cannot be played is better refused now than in the middle of the game.
        for &(hand, target) in
            format.own_hands().iter().filter(|(hand, _)| hand.values().len() <= QUICK_CARDS)
        {
            let puzzle = Arc::new(Puzzle::chosen(hand, target));
            rules.contest.begin().as_dyn().accepts(&puzzle)?;
        }
        let options = Options { hand: None, ..rules.options };
        let again = Plan { format: format.again(), rules: Ruleset { options, ..rules } };
        let format = format.begin(asker.map(|asker| &asker.who), rules, cx)?;
        self.last_plan = again;
        let now = cx.now.steady;
        let phase = match format.as_dyn().lobby_seconds() {
            Some(seconds) => Phase::Lobby { until: now.plus_seconds(seconds), message: None },
            None => Phase::Pause { until: now },
        };
        let session = self.session.insert(Box::new(Session {
            id: RoundId(cx.rng.random()),
            starter: asker.map(|asker| asker.who.id),
            started: cx.now.wall,
            rules,
            format,
            contest: rules.contest.begin(),
            phase,
            votes: Vec::new(),
            is_held: false,
        }));
        match session.lobby(now) {
            Some(lobby) => out.announce(asker.map(|asker| asker.origin), Event::Lobby(lobby)),
            None => self.draw(asker.cloned(), cx, out),
        }
        Ok(())
    }

    /// Sends the dealer for the next hand.
    pub(super) fn draw(&mut self, asker: Option<Asker>, cx: &mut Context, out: &mut Outlet) {
        let Some(session) = self.session.as_mut() else { return };
        session.update_lobby(true, cx, out);
        (session.id, session.is_held) = (RoundId(cx.rng.random()), false);
        session.phase = Phase::Drawing { until: cx.now.steady + DEALING, asker };
        session.votes.clear();

        let (options, demands) = (session.rules.options, session.contest.as_dyn().demands());
        // A server's level is for the usual game, and not laid over a player's narrower wishes.
        let is_usual = options.has_full_deck() && demands == Demands::default();
        let preferred_level = cx.settings.own.level.filter(|_| is_usual);
        let reserved = cx.ledger.board().and_then(|b| features::reserved_hand(b, cx.today()));
        let recent = self.recent_hands.iter().copied().chain(reserved.map(HandKey::of)).collect();
        let mut order = Order { options, demands, recent, preferred_level, par: None };
        session.format.as_dyn_mut().choose_hand(&mut order);
        let first = session.format.as_dyn().hands_played() == 0;
        let task = Task::Deal { round: session.id, order, seed: cx.rng.random(), first };
        out.effects.push(Effect::Work(Job { place: cx.place, task }));
    }

    /// A game that has begun keeps waiting for its next hand. A first hand is called off.
    pub(super) fn dealer_is_late(&mut self, cx: &mut Context, out: &mut Outlet) {
        let Some(session) = self.session() else { return };
        if session.format.as_dyn().hands_played() == 0 {
            return self.dealt(session.id, Err(NoDeal::Busy), cx, out);
        }
        out.effects.push(Effect::CancelWork(cx.place, session.id));
        self.draw(None, cx, out);
    }

    pub fn dealt(
        &mut self,
        id: RoundId,
        draw: Result<Box<Draw>, NoDeal>,
        cx: &mut Context,
        out: &mut Outlet,
    ) {
        let Some(session) = self.session.as_mut().filter(|session| session.id == id) else {
            return;
        };
        let Phase::Drawing { asker, .. } = &mut session.phase else { return };
        let asker = asker.take();
        let refusal: Event = match draw.map(|draw| *draw) {
            Err(NoDeal::NoSuchHand(no_hand)) => Notice::NoSuchHand(no_hand).into(),
            Err(NoDeal::Busy) => Notice::Busy.into(),
            Ok(Draw { puzzle, options, is_practice }) => {
                let puzzle = Arc::new(puzzle);
                match session.contest.as_dyn().accepts(&puzzle) {
                    Ok(()) => {
                        self.lay_out(puzzle, options, !is_practice, cx);
                        return self.announce_deal(asker.map(|asker| asker.origin), cx, out);
                    }
                    Err(event) => event.into(),
                }
            }
        };
        let format = session.format.as_dyn();
        let others_wait = format.lobby_seconds().is_some() || format.hands_played() > 0;
        match asker {
            Some(asker) if !others_wait => out.tell(&asker, Manner::Whisper, refusal),
            asker => out.announce(asker.map(|asker| asker.origin), refusal),
        }
        self.close(Closure::Unasked(Ending::Stopped), cx, out);
    }

    fn lay_out(&mut self, puzzle: Arc<Puzzle>, options: Options, is_scored: bool, cx: &Context) {
        let Some(session) = self.session.as_mut() else { return };
        if options.hand.is_none() {
            if self.recent_hands.len() == RECENT_HANDS {
                self.recent_hands.pop_front();
            }
            self.recent_hands.push_back(HandKey::of(puzzle.hand));
        }
        let mut round = Round {
            id: session.id,
            level: session.contest.as_dyn().demands().shown_level(&puzzle),
            puzzle,
            options,
            is_scored,
            seconds: cx.settings.seconds_for(options),
            stage: Stage::Dealing,
            until: cx.now.steady + DEALING,
            messages: Vec::new(),
            entrants: BTreeMap::new(),
            public_hints: 0,
        };
        session.format.as_dyn_mut().on_deal(&mut round);
        session.phase = Phase::Playing(round);
    }

    pub(super) fn announce_deal(&self, cause: Option<Origin>, cx: &Context, out: &mut Outlet) {
        if let Some(deal) = self.session().and_then(|session| session.deal(cx)) {
            out.announce(cause, Event::Deal(deal));
        }
    }

    /// The hand is in the channel as `message`, or could not be posted.
    pub fn posted(
        &mut self,
        id: RoundId,
        message: Option<Snowflake>,
        cx: &mut Context,
        out: &mut Outlet,
    ) {
        let round = self.session.as_mut().and_then(|session| session.round_mut());
        let Some(round) = round.filter(|round| round.id == id) else {
            // Its buttons would be dead, and no result would follow it.
            return message.into_iter().for_each(|message| out.show(Output::Delete(message)));
        };
        let was_dealing = round.stage == Stage::Dealing;
        match message {
            Some(message) => round.posted(message, cx.now.steady),
            None if was_dealing => self.close(Closure::Unasked(Ending::Stopped), cx, out),
            None => {}
        }
        if was_dealing {
            out.released.append(&mut self.deferred);
        }
    }
}
