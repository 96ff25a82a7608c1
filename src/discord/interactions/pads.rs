//! Turns players' open pads to their game's next hand.
//!
//! Only its player sees a pad, so only the token of one of their presses on it can change it. This
//! keeps the latest such token of each player, in games that have more hands to come.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tracing::debug;

use super::open::OpenInteraction;
use super::send::{InteractionSender, Placement};
use crate::game::formats::Format;
use crate::game::{Event, Place, Post, UserId};
use crate::mutex::lock;

const SWEEP: Duration = Duration::from_mins(1);

pub(in crate::discord) struct OpenPads {
    sender: Arc<InteractionSender>,
    tokens: Mutex<HashMap<(Place, UserId), Arc<OpenInteraction>>>,
}

impl OpenPads {
    pub fn start(sender: Arc<InteractionSender>) -> Arc<Self> {
        let pads = Arc::new(Self { sender, tokens: Mutex::default() });
        tokio::spawn(pads.clone().sweep());
        pads
    }

    /// Keeps the token of an interaction that is about to get this `response`, if that is such a pad.
    pub(super) fn offer(&self, place: Place, token: &Arc<OpenInteraction>, response: &Post) {
        if let Event::Pad(deal, _) = &response.event
            && !deal.is_private
            && !deal.format.terms().is_last_hand
        {
            lock(&self.tokens).insert((place, token.user), token.clone());
        }
    }

    pub fn advance(&self, place: Place, user: UserId, mut pad: Post) {
        let token = lock(&self.tokens).get(&(place, user)).filter(|it| it.is_alive()).cloned();
        let Some(token) = token else { return };
        token.localize(&mut pad);
        let (sender, message) = (self.sender.clone(), self.sender.renderer.render(place, &pad));
        tokio::spawn(async move {
            if let Err(failure) = sender.show(&token, &message, Placement::OverResponse).await {
                // Its player may have dismissed it. Refused requests add up to a ban, so one is enough.
                lock(&token.usage).is_refused = true;
                debug!(%failure, "a pad could not be turned");
            }
        });
    }

    async fn sweep(self: Arc<Self>) {
        loop {
            tokio::time::sleep(SWEEP).await;
            let mut tokens = lock(&self.tokens);
            tokens.retain(|_, token| token.is_alive());
            let room = tokens.len() * 2;
            tokens.shrink_to(room);
        }
    }
}
