//! The game as it is typed in chat.

use futures_util::future::join_all;
use make24::evaluator::{Verdict, judge};
use make24::{Hand, Target};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use crate::moves::*;
use crate::standin::{ANN, BOB, BOT, CAT, Channel, Discord, User};

const RIVALS: [User; 5] = [ANN, BOB, CAT, User::new(201, "dan"), User::new(202, "eve")];

#[tokio::test]
async fn two_servers_play_at_once_and_keep_their_own_scores() {
    let (discord, _bot, here) = start().await;
    let there = discord.channel(2);
    tokio::join!(play_an_evening(&here, ANN), play_an_evening(&there, BOB));
    discord.assert_clean().await;
}

async fn play_an_evening(channel: &Channel, winner: User) {
    let first = deal(channel).await;
    channel.say(CAT, "no idea lol");
    channel.say(CAT, "see you at 10:30 on 3/4/2027");
    let wrong = channel.say(CAT, &wrong_answer(&first));
    let reason = channel.next_post().await;
    assert_has(&reason.text(), "makes");
    assert_eq!(reason.reply_to, Some(wrong));

    let right = channel.say(winner, &right_answer(&first));
    assert_eq!(channel.reaction_to(right).await, "✅");
    let result = channel.next_post().await;
    assert_has(&result.text(), &format!("**{}** made 24", winner.name));

    channel.say(CAT, "!24 time 5");
    let second = next_deal(channel).await;
    let ending = channel.post_containing("Time's up").await.text();
    let solution = ending.split('`').nth(3).unwrap();
    let verdict = judge(&Hand::new(&second.hand()).unwrap(), Target::default(), solution);
    assert!(matches!(verdict, Verdict::Correct(_)), "{ending}");

    assert_scores(channel, &[(winner, points_won(&result))]).await;
    assert!(channel.posts().iter().all(|post| post.pings.is_empty()));
}

#[tokio::test]
async fn the_first_sender_wins_every_burst() {
    race_in_twenty_channels(false).await;
}

#[tokio::test]
async fn the_first_sender_wins_when_the_events_arrive_shuffled() {
    race_in_twenty_channels(true).await;
}

async fn race_in_twenty_channels(shuffled: bool) {
    let (discord, _bot, _) = start().await;
    let race = async |seed| {
        let (channel, mut rng) = (discord.channel(1), StdRng::seed_from_u64(seed));
        let answer = right_answer(&*deal(&channel).await);
        let mut rivals = RIVALS;
        rivals.shuffle(&mut rng);
        let mut burst = rivals.map(|rival| channel.compose(rival, &answer));
        if shuffled {
            burst.shuffle(&mut rng);
        }
        for message in burst {
            message.deliver();
        }
        let result = channel.post_containing("made 24").await.text();
        assert_has(&result, &format!("**{}** made 24", rivals[0].name));
        assert_eq!(result.matches("Also right").count(), RIVALS.len() - 1, "{result}");
    };
    join_all((0..20).map(race)).await;
    discord.assert_clean().await;
}

/// A hunt has no grace in which to sort answers, so it shows the order in which they were read.
#[tokio::test]
async fn events_reach_the_game_in_the_order_in_which_they_came() {
    let discord = Discord::start().await;
    let _bot = discord.bot().env("MAKE24_PICTURES", false).start().await;
    let hunt = async |_| {
        let channel = discord.channel(1);
        channel.say(ANN, "!24 hunt");
        let answer = right_answer(&*next_deal(&channel).await);
        for rival in RIVALS {
            channel.say(rival, &answer);
        }
        channel.post_containing("**ann** found").await;
    };
    join_all((0..20).map(hunt)).await;
    discord.assert_clean().await;
}

#[tokio::test]
async fn a_mention_does_what_the_prefix_does() {
    let (discord, _bot, channel) = start().await;
    channel.say(ANN, &format!("thanks, {}", BOT.mention()));
    channel.say(ANN, &format!("{} 3 3 8 8", BOT.mention()));
    assert_eq!(channel.next_post().await.hand(), [3, 3, 8, 8]);
    channel.say(ANN, &format!("<@!{}> skip", BOT.id));
    assert_has(&channel.next_post().await.text(), "8 ÷ (3 − 8 ÷ 3)");
    discord.assert_clean().await;
}

#[tokio::test]
async fn bots_webhooks_and_edits_are_ignored() {
    let (discord, _bot, channel) = start().await;
    let deal = deal(&channel).await;
    let answer = right_answer(&deal);
    channel.say(User::new(301, "robot").into_bot(), &answer);
    channel.compose(User::new(302, "bridge"), &answer).by_webhook().deliver();
    let chat = channel.compose(BOB, "let me think");
    chat.deliver();
    chat.edit(&answer);
    let result = win(&channel, ANN, &deal).await;
    assert_scores(&channel, &[(ANN, points_won(&result))]).await;
    discord.assert_clean().await;
}

#[tokio::test]
async fn a_dm_is_practice_with_scores_of_its_own() {
    let (discord, _bot, channel) = start().await;
    let dm = discord.dm(ANN);
    dm.say(ANN, "!24");
    let points = points_won(&win(&dm, ANN, &*next_deal(&dm).await).await);
    assert_has(&dm.slash(ANN, "24 top", &[]).await.text(), &format!("{points} points"));
    assert_scores(&channel, &[]).await;
    discord.assert_clean().await;
}

#[tokio::test]
async fn hostile_names_stay_text_and_ping_nobody() {
    let (discord, _bot, channel) = start().await;
    let names = ["**@everyone** [x](https://a.b)", "<@101> <@&7> @here `||", "\u{202e}שלום_*~~"];
    let players = names.map(|name| newcomer().with_nickname(name));
    let deal = deal(&channel).await;
    for player in players.repeat(2) {
        channel.say(player, &wrong_answer(&deal));
    }
    channel.post_containing("makes").await;
    for player in players {
        channel.say(player, &right_answer(&deal));
    }
    assert_has(&channel.post_containing("made 24").await.text(), r"\*\*@");
    channel.slash(players[0], "24 top", &[]).await;
    channel.slash(players[1], "24 stats", &[]).await;
    for post in channel.posts() {
        assert_eq!(post.pings, [], "{post:?}");
        for live in ["@everyone", "@here", "<@101>", "<@&7>", "](", "\u{202e}"] {
            assert!(!post.text().contains(live), "{live:?} in {post:?}");
        }
    }
    discord.assert_clean().await;
}

#[tokio::test]
async fn a_deal_has_a_picture_and_loses_its_countdown_and_buttons_at_the_end() {
    let (discord, _bot, channel) = start().await;
    let deal = deal(&channel).await;
    assert_has(&deal.text(), "<t:");
    let [picture] = &deal.attachments[..] else { panic!("not one picture") };
    assert!(picture.data.starts_with(b"\x89PNG") && picture.alt_text.is_some());

    win(&channel, ANN, &deal).await;
    let retired = deal.edited().await;
    assert!(retired.buttons().is_empty() && !retired.text().contains("<t:"), "{retired:?}");
    assert_eq!((retired.hand(), &retired.attachments), (deal.hand(), &deal.attachments));
    discord.assert_clean().await;
}

#[tokio::test]
async fn pictures_can_be_turned_off() {
    let discord = Discord::start().await;
    let channel = discord.channel(1);
    let _bot = discord.bot().env("MAKE24_PICTURES", false).start().await;
    play_round(&channel, ANN).await;
    assert_public(&channel.slash(ANN, "24 stats", &[]).await, "Solved: 1");
    assert!(channel.posts().iter().all(|post| post.attachments.is_empty()));
    discord.assert_clean().await;
}
