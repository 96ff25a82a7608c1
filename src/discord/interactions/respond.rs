//! The response to one interaction: at once if the game is quick, or else after a deferral.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    CreateAutocompleteResponse, CreateInteractionResponse as Response,
    CreateInteractionResponseMessage,
};
use tokio::sync::oneshot;
use tokio::time::{timeout, timeout_at};
use tracing::warn;

use super::follow_ups::FollowUps;
use super::open::{OpenInteraction, PrivateMessage};
use super::read::Unplayable;
use super::reply::{Placement, Replier};
use super::token::InteractionToken;
use crate::discord::api::{self, Failure, InteractionKey};
use crate::discord::outbox::Outbox;
use crate::discord::tracked::TrackedPost;
use crate::discord::{ids, payload, slash};
use crate::game::{Audience, Defaults, Event, Notice, Place, Post, Priority, Snowflake};
use crate::language::Language;
use crate::view::advice::Obstacle;
use crate::view::{AnswerForm, Message};

const GIVE_UP_AFTER: Duration = Duration::from_mins(1);
/// Short enough to fit between the time for a deferral and Discord's deadline.
const ACCESS_CHECK: Duration = Duration::from_millis(700);

pub(in crate::discord) struct Responder {
    pub replier: Arc<Replier>,
    pub outbox: Arc<Outbox>,
    pub follow_ups: Arc<FollowUps>,
    /// For the notices that are given without asking the game.
    pub defaults: Defaults,
}

impl Responder {
    /// Offers time zones. A failure needs no warning, since the next keystroke asks again.
    pub(super) async fn complete(&self, to: &InteractionKey, typed: &str) {
        let choices = (slash::time_zones(typed).iter())
            .fold(CreateAutocompleteResponse::new(), |all, zone| all.add_string_choice(zone, zone));
        _ = self.replier.acknowledge(to, Response::Autocomplete(choices)).await;
    }

    pub(super) async fn refuse(&self, to: &OpenInteraction, reason: Unplayable) {
        let message = match reason {
            Unplayable::Refused(event) => self.render_refusal(to, event),
            Unplayable::UnreadableForm { daily } => self.replier.renderer.explain(
                to.place,
                &Obstacle::UnreadableForm { daily },
                self.language_of(to),
            ),
        };
        log_failure(self.tell(to, &message, Placement::Private).await);
    }

    pub(super) async fn respond(
        &self,
        token: &InteractionToken,
        mut pending: oneshot::Receiver<TrackedPost>,
    ) {
        let to = &token.open;
        if to.may_write() {
            self.replier.permissions.pardon(to.place.channel);
        }
        let outcome = match timeout_at(to.respond_by(), &mut pending).await {
            Ok(Ok(tracked)) => Box::pin(self.respond_at_once(token, tracked)).await,
            _ => Box::pin(self.respond_late(token, &mut pending)).await,
        };
        _ = token.has_response.set(outcome.is_ok());
        log_failure(outcome);
        // The game's post may have come after the wait for it had ended.
        pending.close();
        if let Ok(tracked) = pending.try_recv() {
            self.pass_to_channel(to.place, tracked);
        }
    }

    /// Sends what no interaction waits for.
    pub(super) fn post(&self, place: Place, tracked: TrackedPost) {
        if place.needs_interactions() {
            self.follow_ups.post(place, tracked);
        } else {
            self.outbox.post(place, tracked);
        }
    }

    /// A public post must reach the channel even when its interaction is lost.
    pub(super) fn pass_to_channel(&self, place: Place, mut tracked: TrackedPost) {
        if tracked.post.audience == Audience::Channel {
            tracked.post.origin = None;
            self.post(place, tracked);
        }
    }

    async fn respond_at_once(
        &self,
        token: &InteractionToken,
        tracked: TrackedPost,
    ) -> Result<(), Failure> {
        let to = &token.open;
        if let Some(obstacle) = self.obstacle(to, &tracked).await {
            let advice = self.advise_instead(to, tracked, &obstacle);
            return self.tell(to, &advice, Placement::Private).await;
        }
        let message = self.replier.renderer.render(to.place, &tracked.post);
        let turns_page = matches!(tracked.post.event, Event::Leaderboard(_));
        let placement = match (tracked.post.audience, to.clicked) {
            (Audience::Channel, _) => Placement::Public,
            (Audience::Asker, Some(PrivateMessage::Panel)) if turns_page => Placement::OverClicked,
            (Audience::Asker, Some(_)) if message.in_place => Placement::OverClicked,
            (Audience::Asker, _) => Placement::Private,
        };
        self.show(token, tracked, message, placement).await
    }

    /// A deferral fixes the audience before it is known, so it is private, and a post that turns
    /// out public goes to the channel.
    async fn respond_late(
        &self,
        token: &InteractionToken,
        pending: &mut oneshot::Receiver<TrackedPost>,
    ) -> Result<(), Failure> {
        let to = &token.open;
        if let Some(form) = to.form.clone().and_then(|action| {
            self.replier.renderer.plain_form(to.place, action, self.language_of(to))
        }) {
            return self.open(to, form).await;
        }
        let deferral = Response::Defer(CreateInteractionResponseMessage::new().ephemeral(true));
        self.replier.acknowledge(&to.key, deferral).await?;
        let Ok(Ok(tracked)) = timeout(GIVE_UP_AFTER, pending).await else {
            return self
                .tell(to, &self.render_refusal(to, Notice::Busy.into()), Placement::OverResponse)
                .await;
        };
        if tracked.post.audience == Audience::Asker {
            let message = self.replier.renderer.render(to.place, &tracked.post);
            return self.show(token, tracked, message, Placement::OverResponse).await;
        }
        if let Some(obstacle) = self.obstacle(to, &tracked).await {
            let advice = self.advise_instead(to, tracked, &obstacle);
            return self.tell(to, &advice, Placement::OverResponse).await;
        }
        self.pass_to_channel(to.place, tracked);
        self.replier.remove_deferral(&to.key).await
    }

    /// A response needs no permission, so a public deal would get through where its result never
    /// could. This says what is in the way.
    async fn obstacle(&self, to: &OpenInteraction, tracked: &TrackedPost) -> Option<Obstacle> {
        if !tracked.receipt.is_awaited() || tracked.post.audience == Audience::Asker {
            return None;
        }
        if to.place.scope.is_group() {
            return to.is_forced_private.then_some(Obstacle::ForcedPrivate);
        }
        if !to.may_write() {
            return Some(Obstacle::CannotWrite);
        }
        if self.outbox.is_backed_up(to.place) {
            return Some(Obstacle::BackedUp);
        }
        let wait = self.replier.api.long_wait_in(ids::channel_id(to.place.channel));
        if let Some(wait) = wait.filter(|&wait| !api::is_worth_waiting(wait)) {
            return Some(Obstacle::RateLimited(wait));
        }
        if to.needs_thread_membership() {
            // If Discord is slow to say, the deal goes ahead.
            _ = timeout(ACCESS_CHECK, self.outbox.check_access(to.place)).await;
        }
        let is_refused = self.replier.permissions.is_refused(to.place.channel);
        is_refused.then(|| {
            if to.needs_thread_membership() { Obstacle::NotInThread } else { Obstacle::CannotWrite }
        })
    }

    async fn show(
        &self,
        token: &InteractionToken,
        tracked: TrackedPost,
        mut message: Message,
        placement: Placement,
    ) -> Result<(), Failure> {
        let to = &token.open;
        if let Some(form) = message.form.take() {
            return self.open(to, form).await;
        }
        let id = match self.replier.show(to, &message, placement).await {
            // The id of an edited message is old, and a hand's time counts from its deal's.
            Ok(_) if placement == Placement::OverClicked => Snowflake(to.key.id.get()),
            Ok(Some(id)) => Snowflake(id.get()),
            Ok(None) if tracked.receipt.is_awaited() => self.replier.look_up_id(&to.key).await,
            Ok(None) => return Ok(()),
            Err(failure) => {
                self.pass_to_channel(to.place, tracked);
                return Err(failure);
            }
        };
        token.note_message(id);
        tracked.receipt.confirm(id);
        Ok(())
    }

    async fn open(&self, to: &OpenInteraction, form: AnswerForm) -> Result<(), Failure> {
        self.replier
            .acknowledge(&to.key, Response::Modal(payload::modal(form, to.place.scope)))
            .await
    }

    async fn tell(
        &self,
        to: &OpenInteraction,
        message: &Message,
        placement: Placement,
    ) -> Result<(), Failure> {
        self.replier.show(to, message, placement).await.map(drop)
    }

    fn render_refusal(&self, to: &OpenInteraction, event: Event) -> Message {
        let post = Post::new(event, Audience::Asker, Priority::Reply, self.defaults.prefix.clone());
        self.replier.renderer.render(to.place, &Post { language: self.language_of(to), ..post })
    }

    /// Gives the post up, which tells the game that it has failed.
    fn advise_instead(
        &self,
        to: &OpenInteraction,
        tracked: TrackedPost,
        obstacle: &Obstacle,
    ) -> Message {
        let language = to.language.unwrap_or(tracked.post.language);
        drop(tracked);
        self.replier.renderer.explain(to.place, obstacle, language)
    }

    /// For what is said without the game, which alone knows the server's language.
    fn language_of(&self, to: &OpenInteraction) -> Language {
        to.language.unwrap_or(self.defaults.language)
    }
}

fn log_failure(outcome: Result<(), Failure>) {
    if let Err(failure) = outcome {
        warn!(%failure, "an interaction could not be answered");
    }
}
