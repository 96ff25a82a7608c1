//! What people read and see. Every word of the game is here, in Discord's markdown.

pub mod advice;
mod boards;
mod daily;
mod deal;
mod help;
mod hints;
mod message;
mod notices;
pub mod picture;
mod results;
mod series;
#[cfg(test)]
mod tests;
mod text;

use std::sync::Arc;

use jiff::Timestamp;

pub use self::deal::retired;
pub use self::message::{Action, Look, Message, Panel, Picture, Tone};
pub use self::notices::{form_title, merged_remarks};
use crate::game::{Event, Post};

/// Where the words will be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Discord,
    /// Without the Message Content intent, so prefix commands and typed answers go unheard.
    DeafDiscord,
    Terminal,
}

/// What the wording depends on, besides the event.
#[derive(Clone, Debug)]
pub struct Setting {
    pub surface: Surface,
    pub privacy_url: Option<Arc<str>>,
    pub now: Timestamp,
}

struct Voice<'a> {
    setting: &'a Setting,
    prefix: &'a str,
}

impl Voice<'_> {
    fn is_terminal(&self) -> bool {
        self.setting.surface == Surface::Terminal
    }

    /// How to give a command here, as a code span. `play` is the bare deal.
    fn command(&self, words: &str) -> String {
        let space = if self.prefix.ends_with(char::is_alphanumeric) { " " } else { "" };
        match self.setting.surface {
            Surface::Terminal => format!("`{words}`"),
            Surface::DeafDiscord => format!("`/24 {words}`"),
            Surface::Discord if words == "play" => format!("`{}`", self.prefix),
            Surface::Discord => {
                format!("`{}{space}{}`", self.prefix, words.trim_start_matches("play "))
            }
        }
    }

    /// Discord counts a timestamp down by itself.
    fn countdown(&self, seconds: u32) -> String {
        if self.is_terminal() {
            return format!("in {}", text::count(seconds as usize, "second"));
        }
        format!("<t:{}:R>", self.setting.now.as_second() + i64::from(seconds))
    }
}

pub fn render(post: &Post, setting: &Setting) -> Message {
    let voice = &Voice { setting, prefix: &post.prefix };
    match &post.event {
        Event::Deal(deal) => deal::deal(deal, voice),
        Event::Wrong { verdict, .. } => Message::text(verdict.to_string()),
        Event::Hint { number, solution, costs } => hints::hint(*number, solution, *costs),
        Event::Result(result, sequel) => results::result(result, sequel),
        Event::Found { find, left, capped } => results::found(find, *left, *capped),
        Event::Podium(state, options) => series::podium(state, options),
        Event::Challenge { round, players, seconds, again } => {
            series::challenge(*round, players, *seconds, *again, voice)
        }
        Event::DuelOver(result, options) => series::duel_over(result, options),
        Event::Daily(news) => daily::news(news, voice),
        Event::Form(form) => Message::text(form_title(form)),
        Event::Leaderboard(page) => boards::leaderboard(page, voice),
        Event::Stats(stats) => boards::stats(stats),
        Event::Solutions(puzzle) => results::spoilered(puzzle),
        Event::Settings(summary) => help::settings(summary, voice),
        Event::Help => help::help(voice),
        Event::Notice(notice) => notices::notice(notice, voice),
    }
}
