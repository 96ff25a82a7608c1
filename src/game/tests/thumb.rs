//! A player who uses only the buttons that they are shown.

use super::heard::Heard;
use super::press::Press;
use super::{Harness, person};
use crate::game::play::pad::PadKey;
use crate::game::protocol::Action;
use crate::game::{Input, Via};
use crate::puzzle::expr::{Step, print_value};
use crate::view::{self, Button, Look, Message};
use crate::{Expr, Op};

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

    /// Opens the pad of the hand that has just been shown.
    pub fn open_pad(name: &'static str, shown: &Heard, h: &mut Harness) -> Self {
        let mut thumb = Self::on(name, shown, h);
        thumb.press(Press::Pad(PadKey::Open), h);
        Self { taps: 0, ..thumb }
    }

    /// What each button does, row by row.
    pub fn rows(&self) -> Vec<Vec<Press>> {
        self.screen.rows().map(|row| row.iter().map(|it| Press::of(&it.action)).collect()).collect()
    }

    /// The numbers on the pad.
    pub fn values(&self) -> Vec<String> {
        let is_value = |it: &&Button| matches!(Press::of(&it.action), Press::Pad(PadKey::Value(_)));
        self.screen.buttons.iter().filter(is_value).map(|it| it.label.clone()).collect()
    }

    #[track_caller]
    pub fn action(&self, button: Press) -> Action {
        let action = self.find(|it| Press::of(&it.action) == button);
        action.unwrap_or_else(|| panic!("no {button:?} in {:?}", self.rows()))
    }

    #[track_caller]
    pub fn press(&mut self, button: Press, h: &mut Harness) -> Heard {
        self.send(self.action(button), h)
    }

    /// Taps these numbers and signs, which are set apart by spaces. Returns the last response.
    pub fn tap(&mut self, keys: &str, h: &mut Harness) -> Heard {
        keys.split(' ').fold(Heard::default(), |_, key| self.press(Press::Pad(self.key(key)), h))
    }

    fn key(&self, symbol: &str) -> PadKey {
        let sign = Op::ALL.into_iter().find(|op| op.to_string() == symbol).map(PadKey::Sign);
        let value = (0..).zip(self.values()).find(|(_, value)| value == symbol);
        let key = sign.or(value.map(|(place, _)| PadKey::Value(place)));
        key.unwrap_or_else(|| panic!("no {symbol} in {:?}", self.values()))
    }

    /// Taps in an answer, and returns what follows the last tap.
    pub fn enter(&mut self, answer: &Expr, h: &mut Harness) -> Heard {
        let steps = answer.steps();
        let mut heard = Heard::default();
        for (number, &Step { left, op, right, .. }) in (1..).zip(&steps) {
            let (left, right) = (print_value(left), print_value(right));
            if self.find(|button| button.label == left && button.look == Look::Primary).is_none() {
                self.tap(&left, h);
            }
            heard = self.press(Press::Pad(PadKey::Sign(op)), h);
            if number < steps.len() {
                let other = self.find(|button| button.label == right && button.look == Look::Plain);
                heard = self.send(other.unwrap(), h);
            }
        }
        heard
    }

    /// Sends the form that the **Answer** button on their screen opens.
    pub fn submit(&self, text: &str, h: &mut Harness) -> Heard {
        let asker = h.asker(self.name, Via::Button);
        h.feed(Input::Request(self.action(Press::Form).request(asker, Some(text.into()))))
    }

    pub fn send(&mut self, action: Action, h: &mut Harness) -> Heard {
        let asker = h.asker(self.name, Via::Button);
        let heard = h.feed(Input::Request(action.request(asker, None)));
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

    pub fn look_at(&mut self, heard: &Heard, h: &Harness) {
        let own_pads = heard.turned_pads.iter().filter(|(user, _)| *user == person(self.name).id);
        let posts = heard.posts.iter().chain(own_pads.map(|(_, post)| post));
        let mut messages = posts.map(|post| view::render(post, &h.surroundings()));
        if let Some(message) = messages.rfind(|message| !message.buttons.is_empty()) {
            self.screen = message;
        }
    }
}
