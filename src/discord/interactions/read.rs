//! What an interaction asks of the game, and what it takes to respond to it.

use serenity::all::{
    self as discord, ActionRowComponent, ChannelType, GuildId, Interaction, InteractionId, Member,
    MessageFlags, ModalInteraction, PartialChannel, Permissions, User,
};
use tokio::time::Instant;

use crate::discord::ids::{person, place};
use crate::discord::{custom_id, slash};
use crate::game::protocol::Action;
use crate::game::{Asker, CommandError, Event, Origin, Place, Powers, Request, Snowflake, Via};
use crate::view::advice::OptionalPermission;

/// What it takes to respond to one interaction.
pub(super) struct OpenInteraction {
    pub id: InteractionId,
    pub token: String,
    pub place: Place,
    pub arrived: Instant,
    /// The bot's own, in that channel.
    permissions: Option<Permissions>,
    in_thread: bool,
    /// The button's action, if it asks for a form. A form cannot follow a deferral.
    pub form: Option<Action>,
    pub on_private_leaderboard: bool,
}

impl OpenInteraction {
    pub fn may_write(&self) -> bool {
        let to_send = if self.in_thread {
            Permissions::SEND_MESSAGES_IN_THREADS
        } else {
            Permissions::SEND_MESSAGES
        };
        self.holds(Permissions::VIEW_CHANNEL | to_send)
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

/// `None` for other kinds of interaction. The event answers one that the game need not see.
pub(super) fn read(interaction: &Interaction) -> Option<(OpenInteraction, Result<Request, Event>)> {
    let source = InteractionSource::of(interaction)?;
    let via = if interaction.as_command().is_some() { Via::Slash } else { Via::Button };
    let asker = source.asker(Origin { id: Snowflake(interaction.id().get()), via });
    let place = asker.place;
    let request = request(interaction, asker);
    let wants_form = request.as_ref().is_ok_and(|request| request.command.opens_form());
    let button = interaction.as_message_component();
    let open = OpenInteraction {
        id: interaction.id(),
        token: interaction.token().to_owned(),
        place,
        arrived: Instant::now(),
        permissions: interaction.app_permissions().filter(|_| source.guild.is_some()),
        in_thread: source.is_in_thread(),
        form: button
            .filter(|_| wants_form)
            .and_then(|button| custom_id::read(&button.data.custom_id)),
        on_private_leaderboard: button.is_some_and(|button| is_private_panel(&button.message)),
    };
    Some((open, request))
}

fn request(interaction: &Interaction, asker: Asker) -> Result<Request, Event> {
    match interaction {
        Interaction::Command(it) => {
            Ok(Request { asker, command: slash::read(&it.data), round: None })
        }
        Interaction::Component(it) => custom_id::request(&it.data.custom_id, asker, None),
        Interaction::Modal(it) => {
            custom_id::request(&it.data.custom_id, asker, Some(typed_into(it)))
        }
        _ => Err(Event::BadCommand(CommandError::UNKNOWN)),
    }
}

fn typed_into(form: &ModalInteraction) -> String {
    let mut fields = form.data.components.iter().flat_map(|row| &row.components);
    let typed = fields.find_map(|field| match field {
        ActionRowComponent::InputText(input) => input.value.clone(),
        _ => None,
    });
    typed.unwrap_or_default()
}

fn is_private_panel(message: &discord::Message) -> bool {
    !message.embeds.is_empty()
        && message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
}

impl<'a> InteractionSource<'a> {
    fn of(interaction: &'a Interaction) -> Option<Self> {
        let (guild, channel_id, channel, user, member) = match interaction {
            Interaction::Command(it) => {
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

    fn is_in_thread(&self) -> bool {
        let threads =
            [ChannelType::PublicThread, ChannelType::PrivateThread, ChannelType::NewsThread];
        self.channel.is_some_and(|channel| threads.contains(&channel.kind))
    }
}
