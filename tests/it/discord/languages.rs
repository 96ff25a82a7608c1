//! Whose language a message is in.

use crate::moves::*;
use crate::standin::{ADMIN, ANN, BOB, CAT, Channel, Discord, Message, Post, User};

const THAI: User = ANN.with_locale("th");
const GERMAN: User = BOB.with_locale("de");
/// The bot does not speak it.
const FINNISH: User = CAT.with_locale("fi");

/// A message of one line and no variables, from that language's catalogue.
fn words(language: &str, id: &str) -> String {
    let catalogue = std::fs::read_to_string(format!("locales/{language}.ftl")).unwrap();
    let line = catalogue.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "));
    line.unwrap_or_else(|| panic!("{language} lacks {id}")).to_owned()
}

/// Deals a hand by chat, which tells nobody's language.
async fn deal_in(language: &str, channel: &Channel) -> Post {
    channel.say(newcomer(), "!24");
    let deal = channel.post_where("a deal", Message::has_hand).await;
    assert_has(&deal.text(), &words(language, "deal-rule"));
    deal
}

#[tokio::test]
async fn private_replies_are_in_each_players_language_and_the_channel_gets_the_servers() {
    let discord = Discord::start().await;
    let channel = discord.channel(1);
    discord.guild(1).set_locale("pt-BR");
    let _bot = discord.bot().start().await;
    let deal = deal_in("pt-BR", &channel).await;
    let [tap, answer] = ["button-tap", "button-answer"].map(|id| words("pt-BR", id));
    for (player, language) in [(THAI, "th"), (GERMAN, "de"), (FINNISH, "pt-BR")] {
        assert_private(&deal.click(player, &tap).await, &words(language, "pad-how"));
        let form = deal.click(player, &answer).await;
        assert_eq!(form.form().labels, [words(language, "form-label")]);
        assert_private(&form.submit("hello").await, &words(language, "not-an-answer"));
    }
    deal.click(THAI, &answer).await.submit(&right_answer(&deal)).await;
    let result = channel.post_containing(&words("pt-BR", "ending-solved")).await;
    deal.edited_to(&words("pt-BR", "deal-ended")).await;
    let next = result.click(GERMAN, &words("pt-BR", "button-next-hand")).await;
    assert_public(&next, &words("pt-BR", "deal-rule"));
    discord.assert_clean().await;
}

#[tokio::test]
async fn a_moderators_choice_beats_the_servers_locale_which_beats_the_hosts() {
    let discord = Discord::start().await;
    let channels = [1; 3].map(|guild| discord.channel(guild));
    let _bot = discord.bot().env("MAKE24_LANGUAGE", "th").start().await;
    deal_in("th", &channels[0]).await;
    discord.guild(1).set_locale("pt-BR");
    deal_in("pt-BR", &channels[1]).await;
    channels[2].slash(ADMIN, "24-admin language", &[("language", "de".into())]).await;
    deal_in("de", &channels[2]).await;
    discord.assert_clean().await;
}

#[tokio::test]
async fn a_dm_keeps_the_language_of_its_last_interaction() {
    let (discord, _bot, _) = start().await;
    let dm = discord.dm(THAI);
    dm.slash(THAI, "24 stats", &[]).await;
    dm.say(THAI, "play");
    assert_has(&dm.next_post().await.text(), &words("th", "deal-rule"));
    discord.assert_clean().await;
}
