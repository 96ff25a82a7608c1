//! Lets the features act in a server, and carries out what they ask for.

use super::Engine;
use crate::game::basics::{Asker, Place, Scope, Tracked};
use crate::game::features::{self, Deed, FeatureState, ServerUpdate};
use crate::game::play::Context;
use crate::game::protocol::{Effect, Event, Output, Post};

impl Engine {
    /// The only way to change the features' state, so that it is saved and its timer is right.
    pub(super) fn with_features(
        &mut self,
        place: Place,
        asker: Option<&Asker>,
        act: impl FnOnce(&mut Tracked<FeatureState>, &mut Context) -> Vec<Deed>,
    ) {
        let scope = place.scope;
        self.servers.entry(scope).or_default();
        let (mut state, mut deeds) = (self.features.remove(&scope).unwrap_or_default(), Vec::new());
        self.at(place, |_, cx, _| deeds = act(&mut state, cx));
        let is_changed = state.take_change();
        if !state.is_empty() {
            self.features.insert(scope, state);
        }
        if is_changed {
            // The state is stored in the server's row.
            self.record_mut(scope);
            self.index_features(scope);
        }
        self.do_deeds(scope, asker, deeds);
    }

    /// Notes whom the features remember, and when they next have something to do.
    pub(super) fn index_features(&mut self, scope: Scope) {
        let people = self.features.get(&scope).map(|state| state.people()).unwrap_or_default();
        self.seating.clear(Place::whole(scope));
        self.seating.seat(Place::whole(scope), people);
        self.plan_duties(scope);
    }

    pub(super) fn do_deeds(&mut self, scope: Scope, asker: Option<&Asker>, deeds: Vec<Deed>) {
        let here = |channel| Place::new(scope, channel);
        for deed in deeds {
            match (deed, asker) {
                (Deed::Say(speech), Some(asker)) => self.tell(asker, speech.manner, speech.event),
                (Deed::ConfirmSettings(Some(change)), Some(asker)) => {
                    self.change_setting(asker, change);
                }
                (Deed::ConfirmSettings(None), Some(asker)) => self.show_settings(asker, true),
                (Deed::Say(_) | Deed::ConfirmSettings(_), None) => {}
                (Deed::Post(channel, event), Some(_)) => {
                    self.outlet(here(channel)).report(None, event);
                }
                (Deed::Post(channel, event), None) => {
                    self.outlet(here(channel)).post_as_scheduled(event);
                }
                (Deed::Edit(channel, message, event), _) => {
                    self.outlet(here(channel)).edit(message, event.into());
                }
                (Deed::Delete(channel, message), _) => {
                    self.outlet(here(channel)).show(Output::Delete(message));
                }
                (Deed::Start(channel, plan), _) => self.at(here(channel), |table, cx, out| {
                    if let Err(refusal) = table.begin(None, plan, cx, out) {
                        out.report(None, refusal);
                    }
                }),
                (Deed::Ask(task), _) => {
                    self.effects.push(Effect::ServerTask(scope, Box::new(task)));
                }
            }
        }
    }

    pub(super) fn take_server_news(&mut self, scope: Scope, event: ServerUpdate) {
        let asker = event.asker().cloned();
        if asker.is_some() || self.features.contains_key(&scope) {
            self.with_features(Place::whole(scope), asker.as_ref(), |state, cx| {
                state.take_news(event, cx)
            });
        }
        self.note_delivery(scope);
    }

    /// A game has just ended. Its last word, if it has one, is among the effects from `first` on.
    pub(super) fn show_finale_to_features(&mut self, place: Place, first: usize) {
        let finale = self.effects[first..].iter().find_map(|effect| match effect {
            Effect::Show(_, Output::Post(Post { event: Event::Format(event), .. })) => {
                features::is_interested_in(event).then(|| event.clone())
            }
            _ => None,
        });
        if let Some(finale) = finale {
            self.with_features(place, None, |state, cx| {
                state.note_finale(&finale, cx);
                Vec::new()
            });
        }
    }

    pub(super) fn drop_lapsed_features(&mut self) {
        let now = self.now.wall;
        let lapsed = self.features.iter().filter(|(_, state)| state.has_lapsed(now));
        for scope in lapsed.map(|(&scope, _)| scope).collect::<Vec<_>>() {
            self.with_features(Place::whole(scope), None, |state, _| {
                state.drop_lapsed(now);
                Vec::new()
            });
        }
    }

    pub(super) fn tell_features_of_play(&mut self, scope: Scope) {
        let today = || self.settings(scope).date(self.now.wall);
        if self.features.get(&scope).is_some_and(|state| state.awaits_play(today())) {
            self.with_features(Place::whole(scope), None, |state, cx| {
                state.note_play(cx);
                Vec::new()
            });
        }
    }
}
