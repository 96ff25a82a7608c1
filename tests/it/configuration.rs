//! `.env`, the settings file and the environment, as hosts write them.

use std::fs;

use crate::moves::{deal, run_to_end};
use crate::standin::{ANN, Discord, Launcher, TOKEN};

const EXAMPLE: &str = include_str!("../../.env.example");

async fn doctor(launcher: &Launcher) -> (i32, String) {
    run_to_end(launcher.clone().args(&["doctor"])).await
}

#[tokio::test]
async fn lines_added_to_the_example_count_and_the_environment_wins() {
    let discord = Discord::start().await;
    let channel = discord.channel(1);
    let added = format!("DISCORD_TOKEN={TOKEN}\nMAKE24_PREFIX=$24\nMAKE24_ROUND_SECONDS=70");
    fs::write(discord.home().join(".env"), format!("{EXAMPLE}{added}")).unwrap();
    let launcher = discord.bot().without_env("DISCORD_TOKEN").env("MAKE24_ROUND_SECONDS", 80);
    let _bot = launcher.start().await;
    channel.say(ANN, "$24 settings");
    channel.post_containing("80 seconds").await;
}

#[tokio::test]
async fn a_value_arrives_as_it_is_written_and_the_last_line_wins() {
    for (text, path) in [
        (r#"DATABASE_URL='sqlite://a$b "c" \n #d.db'"#, r#"a$b "c" \n #d.db"#),
        ("DATABASE_URL=sqlite://$HOME${HOME}$.db # mine", "$HOME${HOME}$.db"),
        ("DATABASE_URL=\"sqlite://$HOME.db\"", "$HOME.db"),
        ("DATABASE_URL=sqlite://first.db\nDATABASE_URL=sqlite://last.db", "last.db"),
        ("\u{feff}export DATABASE_URL = sqlite://my scores.db \r\n", "my scores.db"),
    ] {
        let discord = Discord::start().await;
        fs::write(discord.home().join(".env"), text).unwrap();
        let (_, report) = doctor(&discord.bot().without_env("DATABASE_URL")).await;
        assert!(report.contains(&format!("SQLite at {path},")), "{report}");
    }
}

#[tokio::test]
async fn the_file_can_name_the_certificates_and_the_log_level() {
    let discord = Discord::start().await;
    let channel = discord.channel(1);
    let text = format!("SSL_CERT_FILE={}\nRUST_LOG=off", discord.certificate_file().display());
    fs::write(discord.home().join(".env"), text).unwrap();
    let bot = discord.bot().without_env("SSL_CERT_FILE").start().await;
    deal(&channel).await;
    assert_eq!(bot.logs(), "");
}

#[tokio::test]
async fn an_empty_variable_does_not_hide_the_file() {
    let discord = Discord::start().await;
    fs::write(discord.home().join(".env"), "DATABASE_URL=sqlite://mine.db").unwrap();
    let (_, report) = doctor(&discord.bot().env("DATABASE_URL", "")).await;
    assert!(report.contains("SQLite at mine.db,"), "{report}");
}

#[tokio::test]
async fn a_copy_of_a_damaged_database_is_refused_like_a_start_on_it() {
    let discord = Discord::start().await;
    fs::write(discord.home().join("bad.db"), "not a database ".repeat(100)).unwrap();
    for args in [&["export"][..], &["backup", "copy.db"]] {
        let launcher = discord.bot().env("DATABASE_URL", "sqlite://bad.db").args(args);
        let (code, output) = run_to_end(launcher).await;
        assert_eq!(code, 78, "{output}");
    }
}

#[tokio::test]
async fn what_cannot_be_read_stops_the_start_and_is_named_but_not_quoted() {
    for (file, bytes, place, cause) in [
        (".env", &b"A=b\nDISCORD_TOKEN='hunter2"[..], ".env, line 2", "unterminated"),
        (".env", b"DISCORD_TOKEN=\nhunter2\n", ".env, line 2", "expected `=`"),
        (".env", b"DISCORD_TOKEN=hunter2 # caf\xe9\n", ".env", "UTF-8"),
        (".env", b"SSL_CERT_FILE=gone.pem", "SSL_CERT_FILE", "gone.pem"),
        ("config/make24.toml", b"\xff\xfe#\0", "make24.toml", "UTF-8"),
    ] {
        let discord = Discord::start().await;
        fs::create_dir(discord.home().join("config")).unwrap();
        fs::write(discord.home().join(file), bytes).unwrap();
        let (code, report) = doctor(&discord.bot().without_env("SSL_CERT_FILE")).await;
        assert!(code == 78 && report.contains(place) && report.contains(cause), "{report}");
        assert!(!report.contains("hunter2"), "{report}");
    }
}

#[tokio::test]
async fn quotes_that_docker_keeps_are_stripped_from_every_variable() {
    for quote in ['"', '\''] {
        let discord = Discord::start().await;
        let channel = discord.channel(1);
        let certificates = discord.certificate_file().display().to_string();
        let variables = [
            ("DISCORD_TOKEN", TOKEN),
            ("DATABASE_URL", "sqlite://quoted.db"),
            ("MAKE24_PREFIX", "?m"),
            ("MAKE24_ROUND_SECONDS", "80"),
            ("MAKE24_PRIVACY_URL", ""),
            ("RUST_LOG", "info"),
            ("SSL_CERT_FILE", &certificates),
        ];
        let launcher = variables.iter().fold(discord.bot(), |launcher, (name, value)| {
            launcher.env(name, format!("{quote}{value}{quote}"))
        });
        let bot = launcher.start().await;
        bot.wait_for_log("scores are kept in SQLite at quoted.db").await;
        channel.say(ANN, "?m settings");
        channel.post_containing("80 seconds").await;
    }
}
