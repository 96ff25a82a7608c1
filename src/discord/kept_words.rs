//! Converts the message of a result to and from its database row. The service stores that row until
//! the result is posted, so that a restart loses none: see `service/kept.rs`.

use super::custom_id;
use crate::store::{ButtonRow, LookRow, MessageRow, PanelRow, ToneRow};
use crate::view::{Button, Look, Message, Panel, Tone};

/// The picture is not stored, since the words are enough. Neither are rows of buttons: a result has
/// only one.
pub(super) fn to_row(message: &Message) -> MessageRow {
    let Message { text, panel, buttons, .. } = message.clone();
    let panel = panel.map(|Panel { title, body, footer, tone }| {
        let tone = match tone {
            Tone::Plain => ToneRow::Plain,
            Tone::Win => ToneRow::Win,
            Tone::Miss => ToneRow::Miss,
        };
        PanelRow { title, body, footer, tone }
    });
    let buttons = buttons.into_iter().map(|Button { label, action, look, .. }| {
        let look = match look {
            Look::Primary => LookRow::Primary,
            Look::Plain => LookRow::Plain,
            Look::Danger => LookRow::Danger,
        };
        ButtonRow { label, custom_id: custom_id::write(&action), look }
    });
    MessageRow { text, panel, buttons: buttons.collect() }
}

pub(super) fn from_row(MessageRow { text, panel, buttons }: MessageRow) -> Message {
    let panel = panel.map(|PanelRow { title, body, footer, tone }| {
        let tone = match tone {
            ToneRow::Plain => Tone::Plain,
            ToneRow::Win => Tone::Win,
            ToneRow::Miss => Tone::Miss,
        };
        Panel { title, body, footer, tone }
    });
    let buttons = buttons.into_iter().filter_map(|ButtonRow { label, custom_id, look }| {
        let look = match look {
            LookRow::Primary => Look::Primary,
            LookRow::Plain => Look::Plain,
            LookRow::Danger => Look::Danger,
        };
        Some(Button { label, action: custom_id::read(&custom_id)?, look, starts_row: false })
    });
    Message { panel, buttons: buttons.collect(), ..Message::text(text) }
}
