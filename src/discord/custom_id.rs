//! What a button or a form says when it is used. Old messages keep their buttons for good, so
//! every form of id here must stay readable.

use crate::game::{Admin, Command, DailyCommand, Form, Format, Mention, Person, RoundId, UserId};
use crate::view::Action;

pub(super) fn of_button(action: &Action) -> String {
    match action {
        Action::Command(words) => format!("do:{}", words.trim()),
        Action::InRound(round, words) => format!("round:{round}:{words}"),
        Action::OpenForm(round) => format!("form:{round}"),
        Action::OpenDailyForm(day) => format!("daily:{day}"),
        Action::Rematch([one, other], options) => format!("re:{one}:{other}:{options}"),
        Action::ResetScores => "reset:".into(),
    }
}

/// A form has the id of the button that opens it.
pub(super) fn of_form(form: &Form) -> String {
    of_button(&match form {
        Form::Round(round, _) => Action::OpenForm(*round),
        Form::Daily(day, _) => Action::OpenDailyForm(*day),
    })
}

/// The command behind an id, and the round that it is for. A form comes with what was `typed`.
pub(super) fn read(
    id: &str,
    user: UserId,
    typed: Option<String>,
) -> Option<(Command, Option<RoundId>)> {
    let (kind, rest) = id.split_once(':')?;
    Some(match kind {
        "do" => (Command::parse(rest, &[]), None),
        "round" => {
            let (round, words) = rest.split_once(':')?;
            (Command::parse(words, &[]), Some(RoundId(round.parse().ok()?)))
        }
        "form" => {
            (typed.map_or(Command::OpenForm, Command::Answer), Some(RoundId(rest.parse().ok()?)))
        }
        "daily" => {
            let day = rest.parse().ok()?;
            let command = typed
                .map_or(DailyCommand::OpenForm(day), |text| DailyCommand::Answer(Some(day), text));
            (Command::Daily(command), None)
        }
        "re" => (rematch(rest, user)?, None),
        "reset" => (Command::Admin(Admin::ResetScores { confirmed: true }), None),
        _ => return None,
    })
}

/// `None` for anyone but the two who duelled.
fn rematch(text: &str, user: UserId) -> Option<Command> {
    let mut parts = text.splitn(3, ':');
    let mut next_user = || parts.next()?.parse().ok().map(UserId);
    let players = [next_user()?, next_user()?];
    let opponent = players[1 - players.iter().position(|&player| player == user)?];
    let Command::Start(_, options) = Command::parse(parts.next()?, &[]) else { return None };
    // The challenge mentions them, and their name comes with their acceptance.
    let person = Person { id: opponent, name: String::new() };
    Some(Command::Start(Format::Duel(Mention { person, is_bot: false }), options))
}

pub(super) fn is_rematch(id: &str) -> bool {
    id.starts_with("re:")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_rematch_fits_and_is_read_back() {
        let Command::Start(_, options) =
            Command::parse("expert cards 6 target 1000000 time 600 max 12 whole", &[])
        else {
            panic!("not a deal");
        };
        let players = [UserId(u64::MAX), UserId(u64::MAX - 1)];
        let id = of_button(&Action::Rematch(players, options));
        assert!(id.len() <= 100, "{id}");
        let Some((Command::Start(Format::Duel(opponent), read_back), None)) =
            read(&id, players[1], None)
        else {
            panic!("not a duel");
        };
        assert_eq!((opponent.person.id, read_back), (players[0], options));
        assert_eq!(read(&id, UserId(7), None), None);
    }
}
