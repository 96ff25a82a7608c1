//! A player who uses only the buttons that they are shown.

use super::Harness;
use super::heard::Heard;
use crate::Expr;
use crate::game::protocol::{Action, Deal};
use crate::game::{ChatMessage, Event, Input, Via};
use crate::puzzle::expr::{Step, print_value};
use crate::view::{self, Button, Look, Message};

pub struct Thumb {
    name: &'static str,
    /// The last message with buttons that they got.
    pub screen: Message,
    pub taps: usize,
}

impl Thumb {
    pub fn on(name: &'static str, shown: &Heard, h: &Harness) -> Self {
        let mut thumb = Self { name, screen: Message::default(), taps: 0 };
        thumb.look_at(shown, h);
        thumb
    }

    /// Presses **Tap** under the hand that has just been shown.
    pub fn open_pad(name: &'static str, shown: &Heard, h: &mut Harness) -> Self {
        let mut thumb = Self::on(name, shown, h);
        thumb.press("Tap", h);
        Self { taps: 0, ..thumb }
    }

    pub fn labels(&self) -> Vec<Vec<&str>> {
        self.screen.rows().map(|row| row.iter().map(|button| &*button.label).collect()).collect()
    }

    #[track_caller]
    pub fn press(&mut self, label: &str, h: &mut Harness) -> Heard {
        let action = self.find(|button| button.label == label);
        self.send(action.unwrap_or_else(|| panic!("no {label} in {:?}", self.labels())), h)
    }

    /// Presses each of these labels, which are set apart by spaces. Returns the last response.
    pub fn press_all(&mut self, labels: &str, h: &mut Harness) -> Heard {
        labels.split(' ').fold(Heard::default(), |_, label| self.press(label, h))
    }

    /// Taps in an answer, and returns what follows the last tap.
    pub fn enter(&mut self, answer: &Expr, h: &mut Harness) -> Heard {
        let steps = answer.steps();
        let mut heard = Heard::default();
        for (number, &Step { left, op, right, .. }) in (1..).zip(&steps) {
            let (left, right) = (print_value(left), print_value(right));
            if self.find(|button| button.label == left && button.look == Look::Primary).is_none() {
                self.press(&left, h);
            }
            heard = self.press(&op.to_string(), h);
            if number < steps.len() {
                let other = self.find(|button| button.label == right && button.look == Look::Plain);
                heard = self.send(other.unwrap(), h);
            }
        }
        heard
    }

    pub fn send(&mut self, action: Action, h: &mut Harness) -> Heard {
        let Input::Message(ChatMessage { asker, .. }) = h.message(self.name, "") else {
            unreachable!()
        };
        let request = action.request(asker, None);
        let heard = h.request(self.name, Via::Button, request.command, request.round);
        self.look_at(&heard, h);
        self.taps += 1;
        heard
    }

    fn find(&self, is_wanted: impl Fn(&Button) -> bool) -> Option<Action> {
        self.screen
            .buttons
            .iter()
            .find(|button| is_wanted(button))
            .map(|button| button.action.clone())
    }

    fn look_at(&mut self, heard: &Heard, h: &Harness) {
        let mut messages = heard.posts.iter().map(|post| view::render(post, &h.surroundings()));
        if let Some(message) = messages.rfind(|message| !message.buttons.is_empty()) {
            self.screen = message;
        }
    }
}

impl Heard {
    /// The last hand that was dealt in this step, in the channel or in private.
    #[track_caller]
    pub fn deal(&self) -> &Deal {
        let deal = self.posts.iter().rev().find_map(|post| match &post.event {
            Event::Deal(deal) => Some(&**deal),
            _ => None,
        });
        deal.unwrap_or_else(|| panic!("no deal in:\n{}", self.text))
    }

    #[track_caller]
    pub fn solution(&self) -> Expr {
        self.deal().puzzle.easiest()[0].clone()
    }
}
