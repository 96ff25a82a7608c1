//! The calendar: its posts, and its part of the settings screen.

use jiff::Timestamp;

use crate::game::basics::RoleId;
use crate::game::features::calendar::{
    Appointment, CalendarEvent, CalendarSummary, MOST_EVENTS, Trouble,
};
use crate::game::formats::{FormatKind, Plan};
use crate::game::scores::Board;
use crate::view::text::channel_links;
use crate::view::{Message, Tone, Voice, boards, options, say};

/// Ties can put more than three on a podium.
const MOST_CROWNED: usize = 5;

pub(super) fn render(event: &CalendarEvent, voice: &Voice) -> Message {
    Message::text(match event {
        CalendarEvent::Crowning(podiums) => {
            let podium = |(season, start, rows): &(_, _, Vec<_>)| {
                let name = format!("**{}**", boards::season_name(*season, *start, voice));
                let shown = rows.iter().map(|row| boards::row(Board::Week, row, voice));
                [vec![name], voice.list(shown, MOST_CROWNED, rows.len())].concat().join("\n")
            };
            let body = podiums.iter().map(podium).collect::<Vec<_>>().join("\n\n");
            return Message::panel(Tone::Win, say!(voice, "calendar-crowning"), &[body])
                .leaderboard_button(Board::Champions, voice);
        }
        CalendarEvent::EventSoon { plan, starts, ping } => {
            let (game, countdown) = (game_words(plan), format!("<t:{}:R>", starts.as_second()));
            let text = say!(voice, "calendar-event-soon", game, countdown);
            return Message::text(text).mentioning(*ping);
        }
        CalendarEvent::Summary(summary) => summary_lines(summary, voice).join("\n"),
        CalendarEvent::Refused(trouble) => {
            say!(voice, "calendar-refused", reason = explain(*trouble, voice))
        }
        CalendarEvent::NeedsManageRoles => say!(voice, "calendar-needs-manage-roles"),
        CalendarEvent::TooManyEvents => {
            say!(voice, "calendar-too-many-events", limit = MOST_EVENTS)
        }
        CalendarEvent::NoSuchEvent => say!(voice, "calendar-no-such-event"),
    })
}

/// The game as a player would ask for it.
fn game_words(plan: &Plan) -> String {
    let words = if let FormatKind::Match { hands } = plan.format {
        format!("match {hands}")
    } else if let FormatKind::Teams { hands } = plan.format {
        format!("match {hands} teams")
    } else {
        plan.format.word().to_owned()
    };
    let options = options::unusual(plan.chosen_rules()).map(|options| format!(" {options}"));
    format!("`{words}`{}", options.unwrap_or_default())
}

fn summary_lines(summary: &CalendarSummary, voice: &Voice) -> Vec<String> {
    let calendar = &summary.calendar;
    let warning = |trouble: Option<Trouble>| trouble.map(|it| format!("⚠️ {}", explain(it, voice)));
    let mention = |role: RoleId| format!("<@&{role}>");
    let mut lines = Vec::new();
    if let Some(schedule) = &calendar.schedule {
        let when = when(schedule, summary.next_post, voice);
        lines.push(say!(voice, "calendar-schedule", when));
        lines.extend(warning(schedule.trouble));
    }
    for (number, (event, next)) in (1..).zip(calendar.events.iter().zip(&summary.next_events)) {
        let (game, when) = (game_words(&event.plan), when(&event.appointment, *next, voice));
        lines.push(say!(voice, "calendar-event", number, game, when));
        lines.extend(warning(event.appointment.trouble));
    }
    let ping_role = calendar.ping_role.map(mention);
    lines.extend(ping_role.map(|role| say!(voice, "calendar-ping-role", role)));
    if let Some(champion) = &calendar.champion_role {
        lines.push(say!(voice, "calendar-champion-role", role = mention(champion.role)));
        lines.extend(warning(champion.trouble));
    }
    lines.extend(warning(calendar.loss));
    lines.extend(summary.is_resting.then(|| say!(voice, "calendar-resting")));
    lines
}

/// The time is by the server's clock. Discord shows the `next` one by the reader's.
fn when(appointment: &Appointment, next: Option<Timestamp>, voice: &Voice) -> String {
    let day = appointment.weekday.map_or(0, jiff::civil::Weekday::to_monday_one_offset);
    let time = appointment.time.strftime("%H:%M").to_string();
    let when =
        say!(voice, "calendar-when", day, time, channel = channel_links([&appointment.channel]));
    match next.map(|next| format!("<t:{}:f>", next.as_second())) {
        Some(next) => format!("{when} · {}", say!(voice, "calendar-next", next)),
        None => when,
    }
}

fn explain(trouble: Trouble, voice: &Voice) -> String {
    say!(voice, &format!("trouble-{trouble}"))
}
