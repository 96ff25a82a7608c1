//! The least that a serenity bot can do, as the yardstick for the real one's latency.

use std::env;

use serenity::all::{
    ClientBuilder, Context, CreateAllowedMentions, CreateMessage, EventHandler, GatewayIntents,
    HttpBuilder, Message,
};

struct Echo;

#[serenity::async_trait]
impl EventHandler for Echo {
    async fn message(&self, context: Context, message: Message) {
        if message.author.bot || !message.content.starts_with(|c: char| c.is_ascii_digit()) {
            return;
        }
        let reply = CreateMessage::new()
            .content(&message.content)
            .reference_message(&message)
            .allowed_mentions(CreateAllowedMentions::new());
        if let Err(error) = message.channel_id.send_message(&context, reply).await {
            eprintln!("could not reply: {error}");
        }
    }
}

/// Repeats every message that starts with a digit, until the process is killed. Run it on a
/// `current_thread` runtime, as the real bot does.
pub async fn run() {
    let token = env::var("DISCORD_TOKEN").expect("a token");
    let proxy = env::var("HTTPS_PROXY").expect("the stand-in's proxy");
    assert!(proxy.starts_with("http://127.0.0.1:"), "the echo bot is only for the stand-in");

    // This client trusts `SSL_CERT_FILE`, which serenity's own does not.
    let proxy = reqwest::Proxy::https(proxy).expect("a proxy address");
    let client = reqwest::Client::builder().proxy(proxy).build().expect("an HTTP client");
    let http = HttpBuilder::new(token).client(client).build();
    let gateway = http.get_bot_gateway().await.expect("the gateway's address");

    let intents = GatewayIntents::GUILDS
        | GatewayIntents::GUILD_MESSAGES
        | GatewayIntents::DIRECT_MESSAGES
        | GatewayIntents::MESSAGE_CONTENT;
    let builder = ClientBuilder::new_with_http(http, intents).event_handler(Echo);
    let mut client = builder.await.expect("a client");
    // Left alone, serenity falls back on Discord's real gateway if its own look-up failed.
    *client.ws_url.lock().await = gateway.url;
    client.start_shards(gateway.shards).await.expect("the gateway stays open");
}
