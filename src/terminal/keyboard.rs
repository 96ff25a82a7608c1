//! Reads lines on a thread of their own, so that a deadline can fire while the player types.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc as sync_mpsc;

use rustyline::{Config, DefaultEditor, ExternalPrinter};
use tokio::sync::oneshot;

/// Far more than the game reads of a line, and a bound when the input has no line ends.
const LONGEST_LINE: u64 = 32 * 1024;

pub(super) struct Keyboard {
    /// A line is read only when it is wanted, so the prompt comes after the last answer.
    wishes: sync_mpsc::Sender<oneshot::Sender<String>>,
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
        let (wishes, wanted) = sync_mpsc::channel::<oneshot::Sender<String>>();
        std::thread::spawn(move || {
            for wish in wanted {
                let line = match &mut editor {
                    Some(editor) => editor.readline("> ").ok(),
                    None => read_piped_line().ok().flatten(),
                };
                let Some(line) = line else { break };
                _ = wish.send(line.trim_start_matches('\u{feff}').trim().to_owned());
            }
        });
        Ok((Self { wishes, interactive }, printer))
    }

    pub fn is_interactive(&self) -> bool {
        self.interactive
    }

    /// `None` at the end of input, or after Ctrl-C.
    pub async fn next_line(&mut self) -> Option<String> {
        let (wish, line) = oneshot::channel();
        self.wishes.send(wish).ok()?;
        line.await.ok()
    }
}

fn read_piped_line() -> io::Result<Option<String>> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    (&mut input).take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if !line.is_empty() && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}

impl Printer {
    pub fn has_colour(&self) -> bool {
        matches!(self, Self::Editor(_))
            && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
    }

    /// False once nobody reads the output.
    pub fn print(&mut self, text: String) -> bool {
        match self {
            Self::Editor(printer) => printer.print(text).is_ok(),
            Self::Plain => io::stdout().write_all(text.as_bytes()).is_ok(),
        }
    }
}
