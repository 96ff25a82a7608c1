//! The commands as Discord is told of them.

use serenity::all::{
    ChannelType, CommandOptionType as OptionType, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext, Permissions,
};

use super::{ADMIN, GAME};
use crate::game::protocol::command::table::{ADMIN_COMMANDS, COMMANDS, Definition};
use crate::game::protocol::command::{Parameter, Takes};
use crate::view::Catalogue;

const LONGEST_HAND: u16 = 60;
const LONGEST_LIST: u16 = 1000;
/// Those that have a chat, or threads that have one.
const CHANNEL_KINDS: [ChannelType; 6] = [
    ChannelType::Text,
    ChannelType::News,
    ChannelType::Forum,
    ChannelType::Voice,
    ChannelType::Stage,
    // A media channel, for which serenity has no name.
    ChannelType::Unknown(16),
];

/// Discord refuses commands `for_users`, who add the app to their account, unless the portal allows that.
pub(in crate::discord) fn definitions(for_users: bool) -> Vec<CreateCommand> {
    let mut game = command(GAME, "slash-game", "command", COMMANDS)
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm]);
    if for_users {
        game = game
            .add_integration_type(InstallationContext::User)
            .add_context(InteractionContext::PrivateChannel);
    }
    vec![
        game,
        command(ADMIN, "slash-admin", "admin", ADMIN_COMMANDS)
            .contexts(vec![InteractionContext::Guild])
            .default_member_permissions(Permissions::MANAGE_GUILD),
    ]
}

/// The catalogue describes each subcommand in `<group>-<name>`.
fn command(name: &str, about: &str, group: &str, subcommands: &[Definition]) -> CreateCommand {
    let subcommand = |Definition { name, parameters, .. }: &Definition| {
        let about = description(&format!("{group}-{name}"));
        CreateCommandOption::new(OptionType::SubCommand, *name, about)
            .set_sub_options(parameters.iter().map(option))
    };
    CreateCommand::new(name)
        .description(description(about))
        .integration_types(vec![InstallationContext::Guild])
        .set_options(subcommands.iter().filter(|it| it.has_slash).map(subcommand).collect())
}

fn option(parameter: &Parameter) -> CreateCommandOption {
    let of_type = |kind| {
        CreateCommandOption::new(kind, parameter.name, description(parameter.about))
            .required(parameter.is_required)
    };
    match &parameter.takes {
        Takes::Flag => of_type(OptionType::Boolean),
        Takes::Number(range) | Takes::Count(range) => of_type(OptionType::Integer)
            .min_int_value((*range.start()).into())
            .max_int_value((*range.end()).into()),
        Takes::Choice(words) => (words().into_iter())
            .fold(of_type(OptionType::String), |option, word| option.add_string_choice(word, word)),
        Takes::Text { longest } => of_type(OptionType::String).max_length(*longest),
        Takes::TimeZone => of_type(OptionType::String).set_autocomplete(true),
        Takes::Hand => of_type(OptionType::String).max_length(LONGEST_HAND),
        Takes::Hands => of_type(OptionType::String).max_length(LONGEST_LIST),
        Takes::Player => of_type(OptionType::User),
        Takes::Channel => of_type(OptionType::Channel).channel_types(CHANNEL_KINDS.into()),
    }
}

fn description(id: &str) -> String {
    Catalogue::english().words(id, Vec::new())
}
