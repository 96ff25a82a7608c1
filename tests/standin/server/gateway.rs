//! One websocket connection to the gateway.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

use super::sessions::{Ending, Frame, opcode};
use crate::standin::world::Shared;

type Socket = WebSocketStream<TcpStream>;

pub async fn serve(stream: TcpStream, shared: Arc<Shared>) -> Result<()> {
    let mut socket = tokio_tungstenite::accept_async(stream).await?;
    let hello = json!({ "op": opcode::HELLO, "d": { "heartbeat_interval": 41_250 } });
    socket.send(Message::Text(hello.to_string())).await?;

    let (link, mut outgoing) = mpsc::unbounded_channel();
    let mut frames = Vec::new();
    loop {
        tokio::select! {
            _ = outgoing.recv_many(&mut frames, 256) => {
                if let Some(ending) = write(&mut socket, frames.drain(..)).await? {
                    return end(socket, ending).await;
                }
            }
            incoming = socket.next() => match incoming.transpose()? {
                Some(Message::Text(text)) => shared.update(|world| {
                    world.gateway.receive(&link, &text, &mut world.violations);
                }),
                Some(Message::Close(Some(frame))) => {
                    shared.update(|world| world.gateway.closed_by_bot(&link, frame.code.into()));
                }
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}

/// Writes frames in one go, up to the first that ends the connection.
async fn write(socket: &mut Socket, frames: impl Iterator<Item = Frame>) -> Result<Option<Ending>> {
    let mut ending = None;
    for frame in frames {
        match frame {
            Frame::Text(text) => socket.feed(Message::Text(text)).await?,
            Frame::End(how) => {
                ending = Some(how);
                break;
            }
        }
    }
    socket.flush().await?;
    Ok(ending)
}

async fn end(mut socket: Socket, ending: Ending) -> Result<()> {
    if let Ending::Close(code) = ending {
        socket.close(Some(CloseFrame { code: code.into(), reason: "".into() })).await?;
        // Hanging up on unread data resets the connection, and the bot might miss the code.
        let drain = async { while let Some(Ok(_)) = socket.next().await {} };
        timeout(Duration::from_secs(5), drain).await?;
    }
    Ok(())
}
