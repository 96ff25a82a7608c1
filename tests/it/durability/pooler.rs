//! The bot behind a transaction pooler: the program at `TEST_PGBOUNCER`.

use std::process::{Child, Stdio};

use super::postgres::{Cluster, free_port};
use super::*;
use crate::standin::{ANN, BOB};

struct Pooler {
    process: Child,
    url: String,
}

impl Pooler {
    /// It wipes a session after each transaction, so whatever relies on a session fails every time.
    fn before(cluster: &Cluster) -> Self {
        let program = std::env::var_os("TEST_PGBOUNCER").expect("TEST_PGBOUNCER is set");
        let port = free_port();
        let settings = format!(
            "[databases]\npostgres = host=127.0.0.1 port={} user=postgres\n\
             [pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n\
             auth_type = any\npool_mode = transaction\nserver_reset_query_always = 1\n\
             client_login_timeout = 2\nserver_login_retry = 1\n",
            cluster.port
        );
        std::fs::write(cluster.folder.path().join("pooler.ini"), settings).unwrap();
        let mut command = cluster.command(program);
        let process = command.arg("pooler.ini").stderr(Stdio::null()).spawn().unwrap();
        while std::net::TcpStream::connect(("127.0.0.1", port)).is_err() {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        Self { process, url: format!("postgres://postgres@127.0.0.1:{port}/postgres") }
    }
}

impl Drop for Pooler {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

#[tokio::test]
#[ignore = "needs TEST_PGBOUNCER"]
async fn everything_works_behind_a_pooler_and_a_second_bot_is_kept_out() {
    let (cluster, discord) = (Cluster::new(), Discord::start().await);
    cluster.start();
    let pooler = Pooler::before(&cluster);
    let (launcher, channel) = (on_database(&discord, &pooler.url), discord.channel(1));
    let old = launcher.start().await;
    let mut points = win(&channel, ANN).await;
    let new = launcher.spawn();
    new.wait_for_log(SHARDS_TAKEN).await;
    assert_eq!(discord.identifies().len(), 1);
    assert_has(&subcommand(&launcher, &["doctor"]).await.1, "all can be read");
    assert!(!old.logs().contains("WARN"), "{}", old.logs());

    stop(old).await;
    discord.wait_for_identifies(2).await;
    points += win(&channel, ANN).await;
    channel.say(BOB, "!24 forget confirm");
    channel.post_containing("erased").await;
    stop(new).await;
    assert_eq!(subcommand(&launcher, &["export", "all.jsonl"]).await.0, 0);
    assert_eq!(subcommand(&launcher, &["import", "--replace", "all.jsonl"]).await.0, 0);
    assert_eq!(Export::of(&launcher).await.total(ANN, "points"), points);
}

#[tokio::test]
#[ignore = "needs TEST_PGBOUNCER"]
async fn a_pooler_whose_database_is_down_is_waited_for_and_a_wrong_name_is_not() {
    let (cluster, discord) = (Cluster::new(), Discord::start().await);
    let pooler = Pooler::before(&cluster);
    let (code, output) = subcommand(&on_database(&discord, &format!("{}2", pooler.url)), &[]).await;
    assert_eq!(code, 78, "{output}");

    let (launcher, dm) = (on_database(&discord, &pooler.url), discord.dm(ANN));
    let bot = launcher.spawn();
    bot.wait_for_log("waiting for the database").await;
    cluster.start();
    discord.wait_for_identifies(1).await;
    let mut points = win(&dm, ANN).await;

    cluster.stop();
    tokio::time::sleep(PAST_A_LEASE).await;
    points += win(&dm, ANN).await;
    cluster.start();
    bot.wait_for_log("the database is back").await;
    wait_for_points(&launcher, ANN, points).await;
}
