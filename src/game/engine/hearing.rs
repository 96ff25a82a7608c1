//! Tells what a chat message is: a command, perhaps an answer, or none of the bot's business.

use super::Engine;
use crate::game::basics::{Asker, Mention, Scope};
use crate::game::features;
use crate::game::play::{Attempt, Intent};
use crate::game::protocol::command::after_prefix;
use crate::game::protocol::{Answer, ChatMessage, Command, CommandError, Move, Request};

impl Engine {
    /// Chat in a server that is not playing costs a few look-ups and a prefix check.
    pub(super) fn hear(&mut self, ChatMessage { asker, text, addressed, mentions }: ChatMessage) {
        let prefix = self.settings(asker.place.scope).prefix();
        let command = match after_prefix(&text, prefix).or(addressed.then_some(&text)) {
            Some(words) => {
                Some(Command::parse(words, &mentions, |text| self.as_answer(&asker, text)))
            }
            None => self.overhear(&asker, text, &mentions),
        };
        if let Some(command) = command {
            self.receive(Request { asker, command, round: None });
        }
    }

    /// Text that came with the prefix, if it is an attempt.
    fn as_answer(&self, asker: &Asker, text: &str) -> Option<Answer> {
        let answer = self.judged(asker, text.to_owned(), Intent::Addressed);
        let is_attempt = match &answer.judged {
            Some((_, attempt)) => attempt.is_some(),
            None => Attempt::is_one(text),
        };
        is_attempt.then_some(answer)
    }

    fn judged(&self, asker: &Asker, text: String, intent: Intent) -> Answer {
        let session = self.session(asker.place).filter(|session| session.round().is_some());
        let judged = session.map(|game| (game.id, game.judge(asker.who.id, &text, intent)));
        Answer { text, intent, judged }
    }

    fn overhear(&self, asker: &Asker, text: String, mentions: &[Mention]) -> Option<Command> {
        let answer = self.judged(asker, text, Intent::Overheard);
        let is_attempt = matches!(answer.judged, Some((_, Some(_))));
        let is_dm = matches!(asker.place.scope, Scope::Dm(_));
        if is_dm
            && !is_attempt
            && let Some(command) = bare_command(&answer, mentions)
        {
            return Some(command);
        }
        let matters = is_attempt || is_dm || self.may_be_for_another_hand(asker);
        matters.then_some(Command::Play(Move::Answer(answer)))
    }

    /// Such as the hand that has just ended, or a feature's.
    fn may_be_for_another_hand(&self, asker: &Asker) -> bool {
        let Some(server) = self.servers.get(&asker.place.scope) else { return false };
        let table = server.tables.get(&asker.place.table_key());
        table.is_some_and(|table| table.has_just_ended_a_hand(self.now.steady))
            || server.ledger.board().is_some_and(|all| features::listens_to(asker.who.id, all))
    }
}

/// In a DM a command needs no prefix. `None` for text that does not even resemble one.
fn bare_command(Answer { text, judged, .. }: &Answer, mentions: &[Mention]) -> Option<Command> {
    if !text.contains(char::is_alphanumeric) {
        return None;
    }
    let is_one_word = !text.trim().contains(char::is_whitespace);
    // Where there is a hand, the judge has said already that this is no answer to it.
    let as_answer =
        |text: &str| (judged.is_none() && Attempt::is_one(text)).then(|| Answer::addressed(text));
    let command = Command::parse(text, mentions, as_answer);
    let is_small_talk = match &command {
        // `hello` is two letters from `help`.
        Command::Invalid(CommandError::UnknownWord { suggestion, .. }) => {
            !is_one_word || matches!(suggestion, None | Some("help"))
        }
        Command::Invalid(error) => {
            matches!(error, CommandError::BadHand(_) | CommandError::TooLong { .. })
        }
        _ => false,
    };
    (!is_small_talk).then_some(command)
}
