//! Settings in the developer portal that break the bot.

use crate::moves::*;
use crate::standin::{Discord, Portal};

const ADVICE: [&str; 3] =
    ["`bot` scope", "Interactions Endpoint URL", "Requires OAuth2 Code Grant"];

fn broken_portals() -> [Portal; 3] {
    [
        Portal { install_scopes: Some(&["applications.commands"]), ..Portal::default() },
        Portal { interactions_endpoint: Some("https://bot.invalid"), ..Portal::default() },
        Portal { requires_code_grant: true, ..Portal::default() },
    ]
}

#[tokio::test]
async fn doctor_names_each_setting_that_breaks_the_bot() {
    let discord = Discord::start().await;
    let doctor = discord.bot().args(&["doctor"]);
    for (portal, advice) in broken_portals().into_iter().zip(ADVICE) {
        discord.set_portal(portal);
        let (code, report) = run_to_end(doctor.clone()).await;
        assert_has(&report, advice);
        assert_eq!((code, report.matches("PROBLEM").count()), (78, 1), "{report}");
    }
    let install_scopes = Some(&["applications.commands", "bot"][..]);
    discord.set_portal(Portal { install_scopes, ..Portal::default() });
    assert_eq!(run_to_end(doctor).await.0, 0);
    discord.assert_clean().await;
}

#[tokio::test]
async fn the_bot_warns_of_each_at_its_start() {
    let discord = Discord::start().await;
    for (portal, advice) in broken_portals().into_iter().zip(ADVICE) {
        discord.set_portal(portal);
        let bot = discord.bot().start().await;
        assert_has(&bot.wait_for_log(advice).await, "WARN");
    }
    discord.assert_clean().await;
}
