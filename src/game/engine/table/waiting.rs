//! A game that waits: in its lobby before the first hand, or in a pause between two.

use super::{Attempted, Table, refusal};
use crate::game::basics::{Asker, RoundId, Snowflake};
use crate::game::engine::outlet::Outlet;
use crate::game::engine::{Phase, Session};
use crate::game::formats::Side;
use crate::game::play::{Context, Manner, Notice};
use crate::game::protocol::{Event, Lobby, Plan};

impl Table {
    /// The lobby is in the channel as `shown`, or could not be posted.
    pub fn lobby_posted(
        &mut self,
        id: RoundId,
        shown: Option<Snowflake>,
        cx: &mut Context,
        out: &mut Outlet,
    ) {
        if !self.session().is_some_and(|session| session.id == id && session.is_in_lobby()) {
            return;
        }
        if shown.is_none() {
            // Nobody knows of it, so nobody needs to hear that it is off.
            return *self.session = None;
        }
        let Some(session) = self.session.as_mut() else { return };
        if let Phase::Lobby { message, .. } = &mut session.phase {
            *message = shown;
        }
        // Someone may have joined while it was on its way.
        if session.format.as_dyn().readiness().is_some() {
            session.update_lobby(false, cx, out);
        }
    }

    pub(super) fn accept(
        &mut self,
        asker: &Asker,
        cx: &mut Context,
        out: &mut Outlet,
    ) -> Attempted {
        let session = self.session.as_mut().filter(|session| session.is_in_lobby());
        let session = session.ok_or(refusal(Notice::NothingToAccept))?;
        session.format.as_dyn_mut().accept(asker).map_err(refusal)?;
        self.draw(Some(asker.clone()), cx, out);
        Ok(())
    }

    pub(super) fn join(
        &mut self,
        asker: &Asker,
        side: Option<Side>,
        cx: &Context,
        out: &mut Outlet,
    ) -> Attempted {
        let session = self.session.as_mut().ok_or(refusal(Notice::NothingToJoin))?;
        let is_in_lobby = session.is_in_lobby();
        let welcome = session.format.as_dyn_mut().join(&asker.who, side, is_in_lobby);
        out.say(asker, welcome.map_err(refusal)?);
        session.update_lobby(false, cx, out);
        Ok(())
    }

    /// Ends the wait if there is one to end, and is otherwise a wish for a game.
    pub(super) fn go_on(
        &mut self,
        asker: &Asker,
        plan: Plan,
        cx: &mut Context,
        out: &mut Outlet,
    ) -> Attempted {
        // This also takes back a hold that would begin only after the open hand.
        let is_own_hold = |game: &Session| game.is_held && game.is_led_by(asker);
        if self.session().is_some_and(is_own_hold)
            && let Some(session) = self.session.as_mut()
        {
            session.is_held = false;
        }
        let Some(session) = self.session() else { return self.start(asker, plan, cx, out) };
        let format = session.format.as_dyn();
        let readiness = match session.phase {
            Phase::Lobby { .. } => format.readiness(),
            Phase::Pause { .. } => format.is_paced_by_starter().then_some(Ok(())),
            Phase::Drawing { .. } | Phase::Playing(_) => None,
        };
        let Some(readiness) = readiness else { return self.start(asker, plan, cx, out) };
        if !session.is_led_by(asker) {
            let ends_soon = !session.is_in_lobby() && !session.is_held;
            return Err(refusal(if ends_soon { Notice::HandComing } else { Notice::StarterOnly }));
        }
        readiness.map_err(refusal)?;
        self.draw(Some(asker.clone()), cx, out);
        Ok(())
    }

    /// Holds the game before its next hand. A hand that is in play is finished first.
    pub(super) fn pause(&mut self, asker: &Asker, cx: &Context, out: &mut Outlet) -> Attempted {
        let can_pause = |game: &&mut Box<Session>| {
            game.format.as_dyn().is_paced_by_starter() && !game.is_in_lobby()
        };
        let session =
            self.session.as_mut().filter(can_pause).ok_or(refusal(Notice::NothingToPause))?;
        if !session.is_led_by(asker) {
            return Err(refusal(Notice::StarterOnly));
        }
        if !std::mem::replace(&mut session.is_held, true) && session.round().is_none() {
            session.set_deadline(cx.now.steady + session.pause(cx));
        }
        out.tell(asker, Manner::Appeal, Notice::Paused);
        Ok(())
    }
}

impl Session {
    pub(super) fn update_lobby(&self, is_closed: bool, cx: &Context, out: &mut Outlet) {
        if let (&Phase::Lobby { message: Some(message), .. }, Some(lobby)) =
            (&self.phase, self.lobby(cx.now.steady))
        {
            out.edit(message, Event::Lobby(Box::new(Lobby { is_closed, ..*lobby })));
        }
    }
}
