//! The real binary on a stand-in for Discord.
