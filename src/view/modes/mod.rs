//! One file for each mode: what it adds to deals and results, and the words for its own news.

mod bluff;
mod calendar;
mod daily;
mod duel;
mod everyone;
mod hunt;
mod knockout;
mod lobby;
mod matches;
mod race;
mod report;
mod sprint;
mod teams;
mod train;
mod views;

use self::views::{ContestView, FormatView};
use super::message::Message;
use super::notices::notice;
use super::voice::Voice;
use crate::game::contests::{AnyContest, ContestNews};
use crate::game::features::FeatureNews;
use crate::game::formats::{AnyFormat, FormatNews};

pub(super) fn of_contest(contest: &AnyContest) -> &dyn ContestView {
    match contest {
        AnyContest::Race(contest) => contest,
        AnyContest::Hunt(contest) => contest,
        AnyContest::Everyone(contest) => contest,
        AnyContest::Bluff(contest) => contest,
    }
}

pub(super) fn of_format(format: &AnyFormat) -> &dyn FormatView {
    match format {
        AnyFormat::Single(format) => format,
        AnyFormat::Match(format) => &**format,
        AnyFormat::Teams(format) => &**format,
        AnyFormat::Knockout(format) => &**format,
        AnyFormat::Sprint(format) => &**format,
        AnyFormat::Train(format) => &**format,
        AnyFormat::Duel(format) => &**format,
    }
}

pub(super) fn contest_news(news: &ContestNews, voice: &Voice) -> Message {
    match news {
        ContestNews::Common(news) => notice(news, voice),
        ContestNews::Hunt(news) => hunt::news(news, voice),
        ContestNews::Everyone(news) => everyone::news(news, voice),
        ContestNews::Bluff(news) => bluff::news(news, voice),
    }
}

pub(super) fn format_news(news: &FormatNews, voice: &Voice) -> Message {
    match news {
        FormatNews::Common(news) => notice(news, voice),
        FormatNews::Match(news) => matches::news(news, voice),
        FormatNews::Teams(news) => teams::news(news, voice),
        FormatNews::Knockout(news) => knockout::news(news, voice),
        FormatNews::Sprint(news) => sprint::news(news, voice),
        FormatNews::Train(news) => train::news(news, voice),
        FormatNews::Duel(news) => duel::news(news, voice),
    }
}

pub(super) fn feature_news(news: &FeatureNews, voice: &Voice) -> Message {
    match news {
        FeatureNews::Common(news) => notice(news, voice),
        FeatureNews::Daily(news) => daily::news(news, voice),
        FeatureNews::Calendar(news) => calendar::news(news, voice),
        FeatureNews::Report(news) => report::news(news, voice),
    }
}
