//! The messages of `match teams`: its lobby with two sides, the score between hands, and the
//! winning side.

use std::cmp::Ordering;

use super::lobby::{names, open_lobby};
use super::{FormatView, matches};
use crate::game::formats::teams::{Teams, TeamsEvent};
use crate::game::formats::{FormatKind, Side};
use crate::game::protocol::{Action, ShownLobby};
use crate::view::{Look, Message, Voice, say};

pub(super) fn render(event: &TeamsEvent, voice: &Voice) -> Message {
    Message::text(match event {
        TeamsEvent::PlaysFor(side) => say!(voice, "teams-plays-for", side = marked(*side, voice)),
        TeamsEvent::SideIsEmpty => say!(voice, "teams-side-is-empty"),
        TeamsEvent::CalledOff => say!(voice, "teams-called-off"),
        TeamsEvent::Over(teams, rules) => {
            let wins = |side| say!(voice, "teams-winner", side = marked(side, voice));
            let outcome = match teams.wins[0].cmp(&teams.wins[1]) {
                Ordering::Greater => wins(Side::Red),
                Ordering::Less => wins(Side::Blue),
                Ordering::Equal => say!(voice, "teams-draw"),
            };
            let again = Action::Start(FormatKind::Teams { hands: teams.game.hands }.with(*rules));
            let lead = vec![outcome, score(teams, voice)];
            return matches::podium(&teams.game, lead, Some(again), voice);
        }
    })
}

fn name_of(side: Side, voice: &Voice) -> String {
    say!(voice, "teams-side", side = side.to_string())
}

fn marked(side: Side, voice: &Voice) -> String {
    let mark = if side == Side::Red { '🔴' } else { '🔵' };
    format!("{mark} {}", name_of(side, voice))
}

fn score(teams: &Teams, voice: &Voice) -> String {
    let [red, blue] = Side::ALL.map(|side| marked(side, voice));
    format!("{red} **{}–{}** {blue}", teams.wins[0], teams.wins[1])
}

fn join_buttons(voice: &Voice) -> [(Look, String, Action); 2] {
    [(Look::Danger, Side::Red), (Look::Primary, Side::Blue)]
        .map(|(look, side)| (look, name_of(side, voice), Action::Join(Some(side))))
}

fn line_up(teams: &Teams, voice: &Voice) -> Vec<String> {
    let members = |side| {
        let players = teams.roster.on_side(Some(side));
        let (side, names) = (marked(side, voice), names(&players, voice));
        say!(voice, "teams-members", side, count = players.len(), names)
    };
    [vec![say!(voice, "teams-lobby", hands = teams.game.hands)], Side::ALL.map(members).into()]
        .concat()
}

impl FormatView for Teams {
    fn lobby(&self, lobby: &ShownLobby, voice: &Voice) -> Message {
        open_lobby(lobby, line_up(self, voice), join_buttons(voice), voice)
    }

    /// The closed lobby keeps its buttons for latecomers, unless the match is off.
    fn closed_lobby(&self, _: &ShownLobby, voice: &Voice) -> Message {
        let message = Message::text(line_up(self, voice).join("\n"));
        if self.has_both_sides() { message.row(join_buttons(voice)) } else { message }
    }

    fn place(&self, voice: &Voice) -> Option<String> {
        self.game.place(voice)
    }

    fn shows_points(&self) -> bool {
        true
    }

    fn standing(&self, voice: &Voice) -> Option<String> {
        let (played, hands) = (self.game.progress.played, self.game.hands);
        Some(say!(voice, "match-standing", played, hands, leaders = score(self, voice)))
    }
}
