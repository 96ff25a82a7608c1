//! What an interaction asks of the game, and what it takes to respond to it.

use std::time::Duration;

use serenity::all::{
    self as discord, ActionRowComponent, ChannelType, GuildId, Interaction, Member, MessageFlags,
    ModalInteraction, PartialChannel, Permissions, User,
};
use tokio::time::Instant;

use crate::discord::api::InteractionKey;
use crate::discord::ids::{person, place};
use crate::discord::{custom_id, slash};
use crate::game::protocol::Action;
use crate::game::{
    Asker, Command, CommandError, Event, Origin, Place, Powers, Request, Scope, Snowflake, Via,
};
use crate::view::advice::OptionalPermission;

/// Of Discord's three seconds, this leaves time for the response to travel.
const RESPOND_WITHIN: Duration = Duration::from_millis(1800);
const THREADS: [ChannelType; 3] =
    [ChannelType::PublicThread, ChannelType::PrivateThread, ChannelType::NewsThread];

/// Why an interaction is answered without asking the game.
pub(super) enum Unplayable {
    Refused(Event),
    /// serenity drops a field that comes inside a Label, and keeps no JSON to read it from.
    UnreadableForm {
        daily: bool,
    },
}

/// What it takes to respond to one interaction.
pub(super) struct OpenInteraction {
    pub key: InteractionKey,
    pub place: Place,
    /// The first response is to be on its way by then.
    pub respond_by: Instant,
    /// The bot's own, in that channel.
    permissions: Option<Permissions>,
    channel_kind: Option<ChannelType>,
    /// The button's action, if it asks for a form. A form cannot follow a deferral.
    pub form: Option<Action>,
    pub on_private_leaderboard: bool,
}

impl OpenInteraction {
    pub fn may_write(&self) -> bool {
        let to_send = if self.channel_kind.is_some_and(|kind| THREADS.contains(&kind)) {
            Permissions::SEND_MESSAGES_IN_THREADS
        } else {
            Permissions::SEND_MESSAGES
        };
        self.holds(Permissions::VIEW_CHANNEL | to_send)
    }

    /// The permissions do not show whether the bot has been added to a private thread.
    pub fn needs_thread_membership(&self) -> bool {
        self.channel_kind == Some(ChannelType::PrivateThread)
            && !self.holds(Permissions::MANAGE_THREADS)
    }

    pub fn missing_permissions(&self) -> Vec<OptionalPermission> {
        let all = [
            (OptionalPermission::AttachFiles, Permissions::ATTACH_FILES),
            (OptionalPermission::EmbedLinks, Permissions::EMBED_LINKS),
        ];
        all.into_iter().filter(|&(_, bit)| !self.holds(bit)).map(|(name, _)| name).collect()
    }

    fn holds(&self, needed: Permissions) -> bool {
        self.permissions.is_none_or(|held| held.contains(needed))
    }
}

/// What commands, buttons and forms all tell, though serenity gives each a type of its own.
struct InteractionSource<'a> {
    guild: Option<GuildId>,
    channel_id: discord::ChannelId,
    channel: Option<&'a PartialChannel>,
    user: &'a User,
    member: Option<&'a Member>,
}

/// `None` for a kind of interaction that the bot does not know.
pub(super) fn scope(interaction: &Interaction) -> Option<Scope> {
    let source = InteractionSource::of(interaction)?;
    Some(place(source.guild, source.channel_id, source.user).scope)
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
    let open = OpenInteraction {
        key: InteractionKey::of(interaction, place.scope),
        place,
        respond_by: Instant::now() + RESPOND_WITHIN,
        permissions: interaction.app_permissions().filter(|_| source.guild.is_some()),
        channel_kind: source.channel.map(|channel| channel.kind),
        form: button
            .filter(|_| wants_form)
            .and_then(|button| custom_id::read(&button.data.custom_id)),
        on_private_leaderboard: button.is_some_and(|button| is_private_panel(&button.message)),
    };
    Some((open, request))
}

fn request(interaction: &Interaction, asker: Asker) -> Result<Request, Unplayable> {
    let (id, typed) = match interaction {
        Interaction::Command(it) => {
            return Ok(Request { asker, command: slash::read(&it.data), round: None });
        }
        Interaction::Component(it) => (&it.data.custom_id, None),
        Interaction::Modal(it) => (&it.data.custom_id, typed_into(it)),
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

fn is_private_panel(message: &discord::Message) -> bool {
    !message.embeds.is_empty()
        && message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
}

impl<'a> InteractionSource<'a> {
    fn of(interaction: &'a Interaction) -> Option<Self> {
        let (guild, channel_id, channel, user, member) = match interaction {
            Interaction::Command(it) | Interaction::Autocomplete(it) => {
                (it.guild_id, it.channel_id, &it.channel, &it.user, it.member.as_deref())
            }
            Interaction::Component(it) => {
                (it.guild_id, it.channel_id, &it.channel, &it.user, it.member.as_ref())
            }
            Interaction::Modal(it) => {
                (it.guild_id, it.channel_id, &it.channel, &it.user, it.member.as_ref())
            }
            _ => return None,
        };
        Some(Self { guild, channel_id, channel: channel.as_ref(), user, member })
    }

    fn asker(&self, origin: Origin) -> Asker {
        let held = self.member.and_then(|member| member.permissions).unwrap_or_default();
        Asker {
            origin,
            place: place(self.guild, self.channel_id, self.user),
            who: person(self.user, self.member.and_then(|member| member.nick.clone())),
            powers: Powers {
                manage_messages: held.administrator() || held.manage_messages(),
                manage_server: held.administrator() || held.manage_guild(),
            },
        }
    }
}
