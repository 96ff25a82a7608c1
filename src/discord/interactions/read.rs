//! What an interaction asks of the game.

use serenity::all::{
    self as discord, ActionRowComponent, AuthorizingIntegrationOwner, GuildId, Interaction,
    InteractionContext, Member, MessageFlags, ModalInteraction, PartialChannel, User,
};
use tokio::time::Instant;

use super::open::{OpenInteraction, PrivateMessage};
use crate::discord::api::InteractionKey;
use crate::discord::ids::{group, person, place, server_language};
use crate::discord::payload::IN_GROUP;
use crate::discord::{custom_id, slash};
use crate::game::{
    Asker, Command, CommandError, Event, Origin, Place, Powers, Request, Scope, Snowflake, Via,
};
use crate::language::Language;

/// Why an interaction is answered without asking the game.
pub(super) enum Unplayable {
    Refused(Event),
    /// serenity drops a field that comes inside a Label, and keeps no JSON to read it from.
    UnreadableForm {
        daily: bool,
    },
}

/// What commands, buttons and forms all tell, though serenity gives each a type of its own.
struct InteractionSource<'a> {
    guild: Option<GuildId>,
    channel_id: discord::ChannelId,
    channel: Option<&'a PartialChannel>,
    user: &'a User,
    member: Option<&'a Member>,
    /// It comes through an app on the user's own account, where the bot is not.
    is_without_bot: bool,
    own_language: Option<Language>,
    server_language: Option<Language>,
}

/// `None` for a kind of interaction that the bot does not know.
pub(super) fn scope(interaction: &Interaction) -> Option<Scope> {
    Some(InteractionSource::of(interaction)?.place().scope)
}

pub(super) fn read(
    interaction: &Interaction,
) -> Option<(OpenInteraction, Result<Request, Unplayable>)> {
    let source = InteractionSource::of(interaction)?;
    let via = if interaction.as_command().is_some() { Via::Slash } else { Via::Button };
    let asker = source.asker(Origin { id: Snowflake(interaction.id().get()), via });
    let place = asker.place;
    let request = request(interaction, asker);
    let wants_form = request.as_ref().is_ok_and(|request| request.command.opens_form());
    let button = interaction.as_message_component();
    let form_source = interaction.as_modal_submit().and_then(|form| form.message.as_deref());
    let clicked = button.map(|button| &*button.message).or(form_source);
    let held = source.member.and_then(|member| member.permissions);
    let open = OpenInteraction {
        key: InteractionKey::of(interaction, place.scope),
        place,
        arrived: Instant::now(),
        permissions: interaction
            .app_permissions()
            .filter(|_| matches!(place.scope, Scope::Server(_))),
        channel_kind: source.channel.map(|channel| channel.kind),
        form: button
            .filter(|_| wants_form)
            .and_then(|button| custom_id::read(&button.data.custom_id)),
        clicked: clicked.filter(|message| is_private(message)).map(|message| {
            if message.embeds.is_empty() { PrivateMessage::Text } else { PrivateMessage::Panel }
        }),
        language: source.own_language,
        is_forced_private: source.is_without_bot
            && held.is_some_and(|held| !held.use_external_apps() && !held.administrator()),
    };
    Some((open, request))
}

fn request(interaction: &Interaction, asker: Asker) -> Result<Request, Unplayable> {
    let (id, typed) = match interaction {
        Interaction::Command(it) => {
            return Ok(Request { asker, command: slash::read(&it.data), round: None });
        }
        Interaction::Component(it) => (it.data.custom_id.as_str(), None),
        Interaction::Modal(it) => (it.data.custom_id.trim_start_matches(IN_GROUP), typed_into(it)),
        _ => return Err(Unplayable::Refused(Event::BadCommand(CommandError::UNKNOWN))),
    };
    let is_unreadable_form = matches!(interaction, Interaction::Modal(_)) && typed.is_none();
    let request = custom_id::request(id, asker, typed).map_err(Unplayable::Refused)?;
    if is_unreadable_form {
        let daily = matches!(request.command, Command::Feature(_));
        return Err(Unplayable::UnreadableForm { daily });
    }
    Ok(request)
}

fn typed_into(form: &ModalInteraction) -> Option<String> {
    let mut fields = form.data.components.iter().flat_map(|row| &row.components);
    fields.find_map(|field| match field {
        ActionRowComponent::InputText(input) => Some(input.value.clone().unwrap_or_default()),
        _ => None,
    })
}

fn is_private(message: &discord::Message) -> bool {
    message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
}

fn is_without_bot(interaction: &Interaction) -> bool {
    let (context, owners) = match interaction {
        Interaction::Command(it) | Interaction::Autocomplete(it) => {
            (it.context, &it.authorizing_integration_owners)
        }
        Interaction::Component(it) => (it.context, &it.authorizing_integration_owners),
        Interaction::Modal(it) => return it.data.custom_id.starts_with(IN_GROUP),
        _ => return false,
    };
    let is_user = |owner: &_| matches!(owner, AuthorizingIntegrationOwner::UserInstall(_));
    match context {
        Some(InteractionContext::PrivateChannel) => true,
        Some(InteractionContext::Guild) => !owners.0.is_empty() && owners.0.iter().all(is_user),
        _ => false,
    }
}

impl<'a> InteractionSource<'a> {
    fn of(interaction: &'a Interaction) -> Option<Self> {
        let (guild, channel_id, channel, user, member, locale) = match interaction {
            Interaction::Command(it) | Interaction::Autocomplete(it) => (
                it.guild_id,
                it.channel_id,
                &it.channel,
                &it.user,
                it.member.as_deref(),
                &it.locale,
            ),
            Interaction::Component(it) => {
                (it.guild_id, it.channel_id, &it.channel, &it.user, it.member.as_ref(), &it.locale)
            }
            Interaction::Modal(it) => {
                (it.guild_id, it.channel_id, &it.channel, &it.user, it.member.as_ref(), &it.locale)
            }
            _ => return None,
        };
        Some(Self {
            guild,
            channel_id,
            channel: channel.as_ref(),
            user,
            member,
            is_without_bot: is_without_bot(interaction),
            own_language: Language::for_locale(locale),
            server_language: interaction.guild_locale().and_then(server_language),
        })
    }

    fn place(&self) -> Place {
        if self.is_without_bot {
            group(self.guild, self.channel_id)
        } else {
            place(self.guild, self.channel_id, self.user)
        }
    }

    fn asker(&self, origin: Origin) -> Asker {
        let held = self.member.and_then(|member| member.permissions).unwrap_or_default();
        let place = self.place();
        Asker {
            origin,
            place,
            locale: if matches!(place.scope, Scope::Server(_)) {
                self.server_language
            } else {
                self.own_language
            },
            who: person(self.user, self.member.and_then(|member| member.nick.clone())),
            powers: Powers {
                manage_messages: held.administrator() || held.manage_messages(),
                manage_server: held.administrator() || held.manage_guild(),
                manage_roles: held.administrator() || held.manage_roles(),
            },
        }
    }
}
