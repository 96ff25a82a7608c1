//! What a member with Manage Server can change.

use super::settings::{
    MOST_BLOCKED, MOST_CHANNELS, read_level, read_prefix, read_seconds, read_time_zone,
};
use super::{Asker, Key};
use super::{ChannelId, Event, Game, Notice, Person, SettingError, Settings, UserId};

#[derive(Clone, Debug, PartialEq)]
pub enum Admin {
    Set(Setting),
    RemoveScores(Person),
    ResetScores { confirmed: bool },
}

/// Values are still as typed: they are checked here, whatever Discord has checked.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Prefix(String),
    Seconds(String),
    Level(String),
    TimeZone(String),
    WrongAnswers(String),
    Solve(bool),
    AllowChannel(ChannelId),
    DisallowChannel(ChannelId),
    AllowAllChannels,
    Block(UserId),
    Unblock(UserId),
}

impl Setting {
    fn apply(self, settings: &mut Settings) -> Result<(), SettingError> {
        match self {
            Self::Prefix(text) => settings.prefix = Some(read_prefix(&text)?),
            Self::Seconds(text) => settings.round_seconds = Some(read_seconds(&text)?),
            Self::Level(text) => settings.level = read_level(&text)?,
            Self::TimeZone(text) => settings.time_zone = Some(read_time_zone(&text)?),
            Self::WrongAnswers(text) => settings.wrong_answers = Some(text.parse()?),
            Self::Solve(on) => settings.solve_off = !on,
            Self::AllowChannel(_) if settings.channels.len() >= MOST_CHANNELS => {
                return Err(SettingError::TooManyChannels);
            }
            Self::AllowChannel(channel) => _ = settings.channels.insert(channel),
            Self::DisallowChannel(channel) => {
                settings.channels.take(&channel).ok_or(SettingError::ChannelNotListed)?;
            }
            Self::AllowAllChannels => settings.channels.clear(),
            Self::Block(_) if settings.blocked.len() >= MOST_BLOCKED => {
                return Err(SettingError::TooManyBlocked);
            }
            Self::Block(user) => _ = settings.blocked.insert(user),
            Self::Unblock(user) => _ = settings.blocked.remove(&user),
        }
        Ok(())
    }
}

impl Game {
    pub(super) fn administer(&mut self, asker: &Asker, admin: Admin) {
        let scope = asker.place.scope;
        let Some(server) = self.servers.get_mut(&scope) else { return };
        let event = match (admin, server.ledger.board_mut()) {
            _ if !asker.powers.manage_server => Notice::NeedsManageServer.into(),
            (Admin::Set(setting), _) => match setting.apply(&mut server.record.settings) {
                Ok(()) => {
                    self.mirror.mark(Key::Server(scope));
                    Event::Settings(Box::new(server.rules(&self.defaults).summary(true)))
                }
                Err(error) => Notice::BadSetting(error).into(),
            },
            (_, None) => Notice::ScoresUnavailable.into(),
            (Admin::RemoveScores(person), Some(board)) => {
                board.clear_scores(Some(person.id));
                Notice::ScoresRemoved(person).into()
            }
            (Admin::ResetScores { confirmed: false }, _) => Notice::ConfirmReset.into(),
            (Admin::ResetScores { confirmed: true }, Some(board)) => {
                board.clear_scores(None);
                Notice::ScoresReset.into()
            }
        };
        self.whisper(asker, event);
    }
}
