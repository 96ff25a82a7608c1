//! What the bot did in one step of a test, and assertions about it.

use crate::game::{Audience, Origin, Post, Reaction, RoundId};

#[derive(Debug, Default)]
pub struct Heard {
    pub posts: Vec<Post>,
    /// The posts as players read them, with a line for each reaction and edit.
    pub text: String,
    pub reactions: Vec<Reaction>,
    pub withdrawn: Vec<RoundId>,
}

impl Heard {
    pub fn add(&mut self, later: Self) {
        self.posts.extend(later.posts);
        self.reactions.extend(later.reactions);
        self.text += &later.text;
        self.withdrawn.extend(later.withdrawn);
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.text.contains(words), "expected {words:?} in:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn omits(&self, words: &str) -> &Self {
        assert!(!self.text.contains(words), "did not expect {words:?} in:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn is_silent(&self) {
        assert_eq!(self.text, "");
    }

    /// There is one post, and only the asker sees it.
    #[track_caller]
    pub fn whispers(&self, words: &str) -> &Self {
        assert!(matches!(&self.posts[..], [post] if is_private(post)), "{}", self.text);
        self.says(words)
    }
}

pub fn is_private(post: &Post) -> bool {
    post.audience == Audience::Asker && post.origin.is_some_and(Origin::is_interaction)
}
