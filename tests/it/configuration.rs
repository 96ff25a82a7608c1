//! `.env`, the settings file and the environment, as hosts write them.

use std::fs;

use crate::moves::run_to_end;
use crate::standin::{ANN, Discord, Launcher, TOKEN};

const EXAMPLE: &str = include_str!("../../.env.example");

async fn doctor(launcher: &Launcher) -> (i32, String) {
    run_to_end(launcher.clone().args(&["doctor"])).await
}

#[tokio::test]
async fn lines_added_to_the_example_count_and_the_environment_wins() {
    let discord = Discord::start().await;
    let channel = discord.channel(1);
    let added = format!("DISCORD_TOKEN={TOKEN}\nMAKE24_PREFIX='$24'\nMAKE24_ROUND_SECONDS=70");
    fs::write(discord.home().join(".env"), format!("{EXAMPLE}{added}")).unwrap();
    let launcher = discord.bot().without_env("DISCORD_TOKEN").env("MAKE24_ROUND_SECONDS", 80);
    let _bot = launcher.start().await;
    channel.say(ANN, "$24 settings");
    channel.post_containing("80 seconds").await;
}

#[tokio::test]
async fn any_line_end_and_any_space_will_do_in_both_files() {
    let discord = Discord::start().await;
    let channel = discord.channel(1);
    fs::write(discord.home().join(".env"), "# Mine\rMAKE24_PREFIX=?m\r").unwrap();
    fs::write(discord.home().join("my.toml"), "# Mine\rround_seconds =\u{a0}80\r").unwrap();
    let _bot = discord.bot().args(&["--config", "my.toml"]).start().await;
    channel.say(ANN, "?m settings");
    channel.post_containing("80 seconds").await;
}

#[tokio::test]
async fn a_value_in_single_quotes_arrives_as_it_is() {
    let discord = Discord::start().await;
    let path = r#"a$b "c" \n #d.db"#;
    fs::write(discord.home().join(".env"), format!("DATABASE_URL='sqlite://{path}'")).unwrap();
    let (_, report) = doctor(&discord.bot().without_env("DATABASE_URL")).await;
    assert!(report.contains(&format!("SQLite at {path},")), "{report}");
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
async fn what_would_be_misread_stops_the_start_and_is_named() {
    for (file, bytes, cause) in [
        (".env", &b"MAKE24_PREFIX=$24"[..], "MAKE24_PREFIX='…' in single quotes"),
        (".env", b"# caf\xe9\n", ".env: it is not UTF-8; save it"),
        ("config/make24.toml", b"\xff\xfe#\0", "make24.toml: it is not UTF-8; save it"),
    ] {
        let discord = Discord::start().await;
        fs::create_dir(discord.home().join("config")).unwrap();
        fs::write(discord.home().join(file), bytes).unwrap();
        let (code, report) = doctor(&discord.bot()).await;
        assert!(code == 78 && report.contains(cause), "{report}");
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
