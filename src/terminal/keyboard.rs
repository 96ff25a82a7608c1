//! The terminal's input and output: a line editor at a prompt, or plain lines on a pipe.
//!
//! Lines are read on a thread of their own, so that a deadline can fire while the player types.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc as sync_mpsc;

use rustyline::{Config, DefaultEditor, ExternalPrinter};
use tokio::sync::oneshot;
use tracing::error;

use crate::lines::{LineError, LineReader, MAX_TYPED_BYTES};

pub(super) struct Keyboard {
    /// A line is read only on request, so that the prompt comes after the last answer.
    requests: sync_mpsc::Sender<oneshot::Sender<String>>,
    interactive: bool,
}

pub(super) enum Printer {
    /// Prints above the line that is being edited.
    Editor(Box<dyn ExternalPrinter>),
    Plain,
}

impl Keyboard {
    pub fn start() -> anyhow::Result<(Self, Printer)> {
        let interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        let mut printer = Printer::Plain;
        let mut editor = None;
        if interactive {
            let mut new =
                DefaultEditor::with_config(Config::builder().auto_add_history(true).build())?;
            // A dumb terminal has no such printer, and needs none.
            if let Ok(external) = new.create_external_printer() {
                printer = Printer::Editor(Box::new(external));
            }
            editor = Some(new);
        }
        let (requests, pending) = sync_mpsc::channel::<oneshot::Sender<String>>();
        std::thread::spawn(move || {
            for request in pending {
                let line = match &mut editor {
                    Some(editor) => editor.readline("> ").ok(),
                    None => read_piped_line(),
                };
                let Some(line) = line else { break };
                _ = request.send(line.trim().to_owned());
            }
        });
        Ok((Self { requests, interactive }, printer))
    }

    pub fn is_interactive(&self) -> bool {
        self.interactive
    }

    /// Returns `None` at the end of input, or after Ctrl-C.
    pub async fn next_line(&mut self) -> Option<String> {
        let (request, line) = oneshot::channel();
        self.requests.send(request).ok()?;
        line.await.ok()
    }
}

/// Returns the next line that can be read, and logs why any before it cannot.
fn read_piped_line() -> Option<String> {
    for line in LineReader::new(io::stdin().lock(), MAX_TYPED_BYTES) {
        match line.inspect_err(|why| error!("cannot read a line: {why}")) {
            Ok(line) => return Some(line),
            Err(LineError::Io(_)) => break,
            Err(LineError::TooLong(_) | LineError::NotUtf8 | LineError::CarriageReturn) => {}
        }
    }
    None
}

impl Printer {
    pub fn has_colour(&self) -> bool {
        matches!(self, Self::Editor(_))
            && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
    }

    /// Returns false once nobody reads the output.
    pub fn print(&mut self, text: String) -> bool {
        match self {
            Self::Editor(printer) => printer.print(text).is_ok(),
            Self::Plain => io::stdout().write_all(text.as_bytes()).is_ok(),
        }
    }
}
