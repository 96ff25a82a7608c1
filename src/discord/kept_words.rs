//! A result's message as the database keeps it, and back.

use super::custom_id;
use crate::store::{ButtonRow, LookRow, MessageRow, PanelRow, ToneRow};
use crate::view::{Button, Look, Message, Panel, Tone};

/// A picture is left out: the words alone are always enough. A result has one row of buttons.
pub(super) fn to_row(Message { text, panel, buttons, .. }: Message) -> MessageRow {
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
