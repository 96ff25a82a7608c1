//! A mode posts nothing itself. It returns what is to be said and how, and the engine posts that.

/// A fact for the players, in answer to the request in hand.
#[derive(Clone, Debug)]
pub struct Speech<News> {
    pub manner: Manner,
    pub event: News,
}

/// Who hears something, and how loudly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// A part of the game, for the whole channel. An interaction gets it as its response.
    Announce,
    /// The same for news that the game can go on without.
    Report,
    /// An answer that the channel must read, such as a call for a vote.
    Appeal,
    /// An answer that the channel may read, though a button's is private: it is pressed often.
    Reply,
    /// An answer that concerns only the asker.
    Whisper,
    /// Words that only an interaction gets, because it must get something.
    Acknowledge,
    /// A right answer: ✅ in chat, and the words for an interaction.
    Confirm,
    /// A word on an answer that did not win, as loud as the server likes.
    Remark,
    /// A remark that is never turned into the reaction for a wrong answer.
    Remind,
    /// A reaction in chat, and the words for an interaction.
    React,
}

impl Manner {
    pub fn of<News>(self, event: impl Into<News>) -> Speech<News> {
        Speech { manner: self, event: event.into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Channel,
    /// Private after an interaction. In chat it is an ordinary reply, so it holds no secret.
    Asker,
}

/// What goes first when not everything can be sent at once, in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// Deals and results, which are never dropped.
    Game,
    /// The answer to a command.
    Reply,
    /// What the game can go on without, such as the standings of the daily.
    News,
    /// News that nobody has just asked for, and that thousands of servers may post at once.
    Scheduled,
    /// A remark on a wrong answer, a reaction or a tidying edit. It may be merged or dropped.
    Optional,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    /// ✅
    Accepted,
    /// ❌
    Wrong,
    /// ⏰
    TooLate,
}
