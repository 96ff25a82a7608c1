//! `report`: a summary for a teacher, and a file with the details.

use std::sync::Arc;

use crate::game::basics::{RoundId, UserId};
use crate::game::features::reports::ReportEvent;
use crate::game::formats::log::{Effort, LoggedHand, MatchLog};
use crate::game::protocol::Action;
use crate::view::catalogue::say;
use crate::view::message::{Document, Look, Message, Tone};
use crate::view::spreadsheet::{self, arithmetic_cell, words_cell};
use crate::view::voice::Voice;

const HARDEST_SHOWN: usize = 3;
const COLUMNS: [&str; 7] = [
    "report-column-name",
    "report-column-hand",
    "report-column-right",
    "report-column-seconds",
    "report-column-tries",
    "report-column-hints",
    "report-column-answer",
];

pub(super) fn render(event: &ReportEvent, voice: &Voice) -> Message {
    match event {
        ReportEvent::Report(log) => report(log, voice),
        ReportEvent::AskPrivately(id) => {
            with_button(Message::text(say!(voice, "report-is-private")), *id, voice)
        }
        ReportEvent::NotYours => Message::text(say!(voice, "report-not-yours")),
        ReportEvent::Gone => Message::text(say!(voice, "report-gone")),
    }
}

pub(super) fn with_button(message: Message, id: RoundId, voice: &Voice) -> Message {
    message.button(Look::Plain, say!(voice, "report-button"), Action::Report(id))
}

fn report(log: &Arc<MatchLog>, voice: &Voice) -> Message {
    let size = say!(voice, "report-size", players = log.names.len(), hands = log.hands.len());
    let lines = [vec![size], hardest_hands(log, voice), stuck_players(log, voice)].concat();
    let document = Document {
        name: "report.csv",
        log: log.clone(),
        language: voice.language,
        surroundings: voice.surroundings.clone(),
        excuse: say!(voice, "report-no-file"),
    };
    let summary = Message::panel(Tone::Plain, say!(voice, "report-button"), &lines);
    Message { document: Some(Box::new(document)), ..summary }
}

fn hardest_hands(log: &MatchLog, voice: &Voice) -> Vec<String> {
    let solvers = |hand: &LoggedHand| hand.efforts.values().filter(|it| it.is_right).count();
    let mut hands: Vec<_> = log.hands.iter().filter(|it| solvers(it) < log.names.len()).collect();
    if hands.is_empty() {
        return Vec::new();
    }
    hands.sort_by_cached_key(|hand| solvers(hand));
    let line = |hand: &&LoggedHand| {
        let share = say!(voice, "report-share", right = solvers(hand), total = log.names.len());
        format!("`{}` · {share}", hand.hand)
    };
    let heading = format!("**{}**", say!(voice, "report-hardest"));
    [heading].into_iter().chain(hands.iter().take(HARDEST_SHOWN).map(line)).collect()
}

/// Those who solved fewer than half of the hands, the fewest first.
fn stuck_players(log: &MatchLog, voice: &Voice) -> Vec<String> {
    let solved = |user: &UserId| {
        log.hands.iter().filter(|hand| hand.efforts.get(user).is_some_and(|it| it.is_right)).count()
    };
    let total = log.hands.len();
    let mut stuck: Vec<_> = log.names.iter().map(|(user, name)| (solved(user), name)).collect();
    stuck.retain(|&(right, _)| 2 * right < total);
    if stuck.is_empty() {
        return vec![say!(voice, "report-nobody-stuck")];
    }
    stuck.sort_unstable();
    let lines = stuck.iter().map(|&(right, name)| {
        format!(
            "{} · {}",
            voice.name(name),
            say!(voice, "report-share", right = right, total = total)
        )
    });
    [
        vec![format!("**{}**", say!(voice, "report-stuck"))],
        voice.list(lines, usize::MAX, stuck.len()),
    ]
    .concat()
}

impl Document {
    pub fn bytes(&self) -> Vec<u8> {
        details(&self.log, &Voice::new(&self.surroundings, self.language))
    }
}

/// A row for each player and hand. Seconds are whole, since no decimal mark works everywhere.
fn details(log: &MatchLog, voice: &Voice) -> Vec<u8> {
    let (yes, no, untried) =
        (say!(voice, "report-yes"), say!(voice, "report-no"), Effort::default());
    let mut players: Vec<_> = log.names.iter().collect();
    players.sort_by_cached_key(|(_, name)| name.to_lowercase());
    let row = |(user, name): (&UserId, &String), logged: &LoggedHand| {
        let effort = logged.efforts.get(user).unwrap_or(&untried);
        [
            words_cell(name),
            // Bare numbers with spaces between them could pass for a date.
            format!("{} → {}", logged.hand, logged.target.get()),
            if effort.is_right { &yes } else { &no }.clone(),
            effort
                .millis
                .map(|millis| (millis.saturating_add(500) / 1000).to_string())
                .unwrap_or_default(),
            effort.tries.to_string(),
            effort.hints.to_string(),
            effort.answer.as_deref().map(arithmetic_cell).unwrap_or_default(),
        ]
    };
    let rows =
        players.into_iter().flat_map(|player| log.hands.iter().map(move |hand| row(player, hand)));
    spreadsheet::csv([COLUMNS.map(|id| say!(voice, id))].into_iter().chain(rows))
}
