//! Gives serenity tokio-tungstenite 0.24 where it asks for 0.21.
//!
//! 0.21 checks the gateway's certificate with rustls-webpki 0.102, which has four advisories and no
//! fix: RUSTSEC-2026-0049, -0098, -0099 and -0104. 0.24 uses the same rustls as the rest of the bot,
//! and still has the interface that serenity calls. Delete this crate once serenity has moved on.

pub use newer::*;
