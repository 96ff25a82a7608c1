//! A message as any front end can show it.

use jiff::civil::Date;

use crate::game::{Board, Options, RoundId, UserId};
use crate::puzzle::cards::Card;

/// The words alone are always enough to play by.
#[derive(Clone, Debug, Default)]
pub struct Message {
    pub text: String,
    pub panel: Option<Panel>,
    pub picture: Option<Picture>,
    pub buttons: Vec<Button>,
    /// The one person whom it may ping.
    pub ping: Option<UserId>,
}

/// An embed.
#[derive(Clone, Debug)]
pub struct Panel {
    /// Never holds a player's text.
    pub title: String,
    pub body: String,
    pub footer: Option<String>,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Win,
    Miss,
}

/// It is drawn only when it is sent.
#[derive(Clone, Debug)]
pub enum Picture {
    Hand(Vec<Card>),
    Times(Vec<u32>),
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: &'static str,
    pub action: Action,
    pub look: Look,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Primary,
    Plain,
    Danger,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Command words that never expire.
    Command(String),
    /// Command words that apply to one round only.
    InRound(RoundId, &'static str),
    OpenForm(RoundId),
    OpenDailyForm(Date),
    Rematch([UserId; 2], Options),
    ResetScores,
}

impl Message {
    pub fn text(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub(super) fn panel(tone: Tone, title: impl Into<String>, lines: &[String]) -> Self {
        let panel = Panel { title: title.into(), body: lines.join("\n"), footer: None, tone };
        Self { panel: Some(panel), ..Self::default() }
    }

    pub(super) fn footer(mut self, footer: Option<String>) -> Self {
        if let Some(panel) = &mut self.panel {
            panel.footer = footer;
        }
        self
    }

    pub(super) fn button(mut self, look: Look, label: &'static str, action: Action) -> Self {
        self.buttons.push(Button { label, action, look });
        self
    }

    pub(super) fn leaderboard_button(self, board: Board) -> Self {
        self.button(Look::Plain, "Leaderboard", Action::Command(format!("top {}", board.word())))
    }

    /// All the words as one text, for where there are no embeds.
    pub fn flattened(&self) -> String {
        let mut lines = vec![self.text.clone()];
        if let Some(Panel { title, body, footer, .. }) = &self.panel {
            lines.extend([format!("**{title}**"), body.clone()]);
            lines.extend(footer.iter().map(|footer| format!("-# {footer}")));
        }
        lines.retain(|line| !line.is_empty());
        lines.join("\n")
    }
}

impl Picture {
    pub fn file_name(&self) -> &'static str {
        match self {
            Self::Hand(_) => "hand.png",
            Self::Times(_) => "times.png",
        }
    }

    pub fn png(&self) -> Vec<u8> {
        match self {
            Self::Hand(cards) => super::picture::hand_png(cards),
            Self::Times(millis) => super::picture::chart_png(millis),
        }
    }

    pub fn alt_text(&self) -> String {
        match self {
            Self::Hand(cards) => {
                let names: Vec<String> = cards.iter().map(|&card| card_name(card)).collect();
                format!("Playing cards: {}.", names.join(", "))
            }
            Self::Times(millis) => {
                let times: Vec<String> =
                    millis.iter().map(|&ms| super::text::duration(ms)).collect();
                format!("Chart of recent solve times, oldest first: {}.", times.join(", "))
            }
        }
    }
}

fn card_name(card: Card) -> String {
    let (value, suit) = (card.value, format!("{:?}", card.suit).to_lowercase());
    let rank = match card.letter() {
        Some('A') => "ace",
        Some('J') => "jack",
        Some('Q') => "queen",
        Some(_) => "king",
        None => return format!("{value} of {suit}"),
    };
    format!("{rank} of {suit} ({value})")
}
