//! The messages of `match`: the number of the hand, the leaders between hands, and the podium.

use super::{FormatView, report};
use crate::game::formats::FormatKind;
use crate::game::formats::matches::{Match, MatchEvent};
use crate::game::protocol::Action;
use crate::game::scores::Board;
use crate::view::text::{dotted, medal};
use crate::view::{Look, Message, Tone, Voice, say};

const LEADERS_SHOWN: usize = 3;
const PODIUM: usize = 10;

pub(super) fn render(MatchEvent::Podium(state, rules): &MatchEvent, voice: &Voice) -> Message {
    // A match over the starter's own hands is not offered again: their solutions have been shown.
    let again = Action::Start(FormatKind::Match { hands: state.hands }.with(*rules));
    podium(state, Vec::new(), state.list.is_empty().then_some(again), voice)
}

impl FormatView for Match {
    fn place(&self, voice: &Voice) -> Option<String> {
        let number = self.progress.played.saturating_add(1);
        Some(say!(voice, "match-place", number, hands = self.hands))
    }

    fn shows_points(&self) -> bool {
        true
    }

    fn standing(&self, voice: &Voice) -> Option<String> {
        let leaders = self.standings.iter().take(LEADERS_SHOWN);
        let mut leaders = dotted(
            leaders.map(|(who, points)| Some(format!("{} {points}", voice.name(&who.name)))),
        );
        if leaders.is_empty() {
            leaders = say!(voice, "match-no-points");
        }
        let (played, hands) = (self.progress.played, self.hands);
        Some(say!(voice, "match-standing", played, hands, leaders))
    }
}

/// The final ranking of a match. The `lead` lines come before the players.
pub(super) fn podium(
    state: &Match,
    lead: Vec<String>,
    again: Option<Action>,
    voice: &Voice,
) -> Message {
    let &Match { hands, progress, ref standings, .. } = state;
    let rows = standings.iter().map(|(who, points)| {
        let rank = 1 + standings.partition_point(|(_, better)| better > points);
        format!("{} {} · {}", medal(rank), voice.bold_name(&who.name), voice.points(*points))
    });
    let (tone, lines) = if standings.is_empty() {
        (Tone::Miss, vec![say!(voice, "match-nobody-scored")])
    } else {
        (Tone::Win, voice.list(rows, PODIUM, standings.len()))
    };
    let footer = dotted([
        Some(say!(voice, "match-played", played = progress.played, hands)),
        (progress.is_deserted() && progress.played < hands).then(|| say!(voice, "match-deserted")),
    ]);
    let message = Message::panel(tone, say!(voice, "match-over"), &[lead, lines].concat())
        .footer(Some(footer))
        .row(again.map(|again| (Look::Primary, say!(voice, "button-again"), again)))
        .leaderboard_button(Board::Week, voice);
    if state.log.names.is_empty() {
        message
    } else {
        report::with_button(message, state.log.id, voice)
    }
}
