//! What the bot did in one step of a test, and assertions about it.
//!
//! Tests of the rules look at events, so that the wording can change without them:
//! `h.say("ann", "!24 hint").says(event!(Notice::NoRound))`.

use std::fmt;

use super::pattern::{EventKind, Pattern};
use super::press::Press;
use crate::game::protocol::Deal;
use crate::game::{Audience, Event, Origin, Post, Reaction, RoundId, UserId};

#[derive(Default)]
pub struct Heard {
    pub posts: Vec<Post>,
    /// The posts that Discord did not take.
    pub failed: Vec<Post>,
    /// Each with the event that it stands for.
    pub reactions: Vec<(Reaction, Event)>,
    /// What earlier messages were changed to.
    pub edits: Vec<Post>,
    /// The deals that lost their countdown and buttons.
    pub retired: Vec<Deal>,
    /// The pads that turned to a new hand, each with its player.
    pub turned_pads: Vec<(UserId, Post)>,
    pub deletions: usize,
    pub withdrawn: Vec<RoundId>,
    /// The buttons under the posts and edits.
    pub buttons: Vec<Press>,
    /// What players read. It is private, since it serves only the message of a failed test.
    words: String,
}

impl Heard {
    pub fn of(posts: Vec<Post>) -> Self {
        Self { posts, ..Self::default() }
    }

    pub fn add(&mut self, later: Self) {
        self.posts.extend(later.posts);
        self.failed.extend(later.failed);
        self.reactions.extend(later.reactions);
        self.edits.extend(later.edits);
        self.retired.extend(later.retired);
        self.turned_pads.extend(later.turned_pads);
        self.deletions += later.deletions;
        self.withdrawn.extend(later.withdrawn);
        self.buttons.extend(later.buttons);
        self.words += &later.words;
    }

    pub fn add_words(&mut self, words: &str) {
        self.words += words;
    }

    /// The events of one kind, first of the reactions and then of the posts.
    pub fn events<'a, Kind: EventKind + 'a>(&'a self) -> impl Iterator<Item = &'a Kind> {
        let of_reactions = self.reactions.iter().map(|(_, event)| event);
        let events = of_reactions.chain(self.posts.iter().map(|post| &post.event));
        events.filter_map(|event| match event {
            Event::AfterPad(after) => Kind::inside(&after.verdict),
            event => Kind::inside(event),
        })
    }

    /// The edits as if they were posts, so that every assertion works on them.
    pub fn edited(&self) -> Self {
        Self { posts: self.edits.clone(), words: self.words.clone(), ..Self::default() }
    }

    pub fn count<Kind: EventKind>(&self, pattern: Pattern<Kind>) -> usize {
        self.events().filter(|event| (pattern.matches)(event)).count()
    }

    pub fn has<Kind: EventKind>(&self, pattern: Pattern<Kind>) -> bool {
        self.count(pattern) > 0
    }

    pub fn is_ticked(&self) -> bool {
        self.reactions.iter().any(|&(reaction, _)| reaction == Reaction::Accepted)
    }

    #[track_caller]
    pub fn says<Kind: EventKind>(&self, pattern: Pattern<Kind>) -> &Self {
        self.check(self.has(pattern), pattern.source)
    }

    /// No post, reaction or edit has such an event.
    #[track_caller]
    pub fn omits<Kind: EventKind>(&self, pattern: Pattern<Kind>) -> &Self {
        let is_absent = !self.has(pattern) && !self.edited().has(pattern);
        self.check(is_absent, &format!("no {}", pattern.source))
    }

    #[track_caller]
    pub fn whispers<Kind: EventKind>(&self, pattern: Pattern<Kind>) -> &Self {
        self.in_private().says(pattern)
    }

    /// There is one post, and only the asker sees it.
    #[track_caller]
    pub fn in_private(&self) -> &Self {
        self.check(matches!(&self.posts[..], [post] if is_private(post)), "one private post")
    }

    #[track_caller]
    pub fn in_public(&self) -> &Self {
        self.check(!self.posts.iter().any(is_private), "no private post")
    }

    #[track_caller]
    pub fn ticks(&self) -> &Self {
        self.check(self.is_ticked(), "a tick")
    }

    #[track_caller]
    pub fn offers(&self, button: Press) -> &Self {
        self.check(self.buttons.contains(&button), &format!("the button {button:?}"))
    }

    #[track_caller]
    pub fn does_not_offer(&self, button: Press) -> &Self {
        self.check(!self.buttons.contains(&button), &format!("no button {button:?}"))
    }

    #[track_caller]
    pub fn retires_a_deal(&self) -> &Self {
        self.check(!self.retired.is_empty(), "a retired deal")
    }

    #[track_caller]
    pub fn deletes_a_message(&self) -> &Self {
        self.check(self.deletions > 0, "a deletion")
    }

    #[track_caller]
    pub fn is_silent(&self) {
        let changes = self.edits.len() + self.retired.len() + self.deletions;
        self.check(self.posts.is_empty() && self.reactions.is_empty() && changes == 0, "silence");
    }

    /// What `pick` takes from the last event that it knows. `find!` writes the closure.
    #[track_caller]
    pub fn find<'a, Kind: EventKind + 'a, Part>(
        &'a self,
        expected: &str,
        pick: impl Fn(&'a Kind) -> Option<Part>,
    ) -> Part {
        let Some(part) = self.events().filter_map(pick).last() else { self.fail(expected) };
        part
    }

    #[track_caller]
    fn check(&self, holds: bool, expected: &str) -> &Self {
        if holds { self } else { self.fail(expected) }
    }

    #[track_caller]
    fn fail(&self, expected: &str) -> ! {
        panic!("expected {expected}, but heard:\n{self:?}")
    }
}

impl fmt::Debug for Heard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.words)?;
        // An event with a puzzle in it would fill the screen, so only its start is shown.
        self.events::<Event>().try_for_each(|event| writeln!(f, "- {:.160}", format!("{event:?}")))
    }
}

pub fn is_private(post: &Post) -> bool {
    post.audience == Audience::Asker && post.origin.is_some_and(Origin::is_interaction)
}
