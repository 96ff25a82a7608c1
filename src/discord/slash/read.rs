//! Reads a slash command that someone has used into the game's [`Command`].

use serenity::all::{CommandData, CommandDataOptionValue as Value, CommandDataResolved};

use super::ADMIN;
use crate::discord::ids::mention;
use crate::game::protocol::command::table::{ADMIN_COMMANDS, COMMANDS};
use crate::game::protocol::command::{Argument, Arguments, Parameter, Parsed};
use crate::game::{ChannelId, Command, CommandError, RoleId};

/// Every value is checked again: a client may know the commands of another release.
pub(in crate::discord) fn read(data: &CommandData) -> Command {
    try_read(data).unwrap_or_else(Command::Invalid)
}

fn try_read(data: &CommandData) -> Parsed<Command> {
    let table = if data.name == ADMIN { ADMIN_COMMANDS } else { COMMANDS };
    let used = data.options.first().ok_or(CommandError::UNKNOWN)?;
    let known = table.iter().find(|command| command.name == used.name);
    let (Some(command), Value::SubCommand(options)) = (known, &used.value) else {
        return Err(CommandError::UNKNOWN);
    };
    let mut given = Arguments::default();
    for option in options {
        let parameter = command.parameters.iter().find(|known| known.name == option.name);
        let parameter = parameter.ok_or(CommandError::UNKNOWN)?;
        given.set(parameter.name, argument(parameter, &option.value, &data.resolved)?);
    }
    command.command(given)
}

#[expect(clippy::wildcard_enum_match_arm, reason = "no command takes another kind of value")]
fn argument(
    parameter: &Parameter,
    value: &Value,
    resolved: &CommandDataResolved,
) -> Parsed<Argument> {
    match value {
        Value::Boolean(flag) => Ok(Argument::Flag(*flag)),
        Value::Integer(number) => parameter.number(Some(*number)),
        Value::String(text) => parameter.text(text),
        Value::Channel(id) => Ok(Argument::Channel(ChannelId(id.get()))),
        Value::Role(id) => Ok(Argument::Role(RoleId(id.get()))),
        Value::User(id) => {
            let user = resolved.users.get(id).ok_or(CommandError::UNKNOWN)?;
            let nickname = resolved.members.get(id).and_then(|member| member.nick.clone());
            Ok(Argument::Player(mention(user, nickname)))
        }
        _ => Err(CommandError::UNKNOWN),
    }
}
