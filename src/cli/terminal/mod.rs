//! Results go to standard output and messages to standard error, with no control characters. A command ends with an
//! exit status.

pub mod excerpt;
pub mod shell;

use std::cell::{Cell, RefCell};
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use excerpt::Rendered;
use unicode_width::UnicodeWidthStr;

use crate::diagnostic::Diagnostic;
use crate::i18n::{Message, message};
use crate::text::printable;

static IS_QUIET: AtomicBool = AtomicBool::new(false);

thread_local! {
    static HELD: RefCell<Option<Held>> = const { RefCell::new(None) };
}

/// What a piece of work would have printed, in its order.
#[derive(Default)]
pub struct Held(Vec<Output>);

enum Output {
    Result(Vec<u8>),
    Message(String),
}

impl Held {
    /// Runs `work`, and holds back all that it prints.
    pub fn during<T>(work: impl FnOnce() -> T) -> (T, Self) {
        // A thread that waits in the middle of one piece of work may take up another.
        let outer = HELD.replace(Some(Self::default()));
        let result = work();
        (result, HELD.replace(outer).unwrap_or_default())
    }

    pub fn release(self) -> Outcome<()> {
        for output in self.0 {
            match output {
                Output::Result(bytes) => _ = print(bytes)?,
                Output::Message(styled) => message_raw(&styled),
            }
        }
        Ok(())
    }
}

fn is_held(output: impl FnOnce() -> Output) -> bool {
    HELD.with_borrow_mut(|held| held.as_mut().map(|held| held.0.push(output())).is_some())
}

pub fn set_quiet(is_quiet: bool) {
    IS_QUIET.store(is_quiet, Ordering::Relaxed);
}

/// Whether only warnings, errors and results are wanted.
pub fn is_quiet() -> bool {
    IS_QUIET.load(Ordering::Relaxed)
}

/// Prints a result that needs no escaping. A closed pipe is not an error.
pub fn print(bytes: impl AsRef<[u8]>) -> Outcome {
    if is_held(|| Output::Result(bytes.as_ref().to_vec())) {
        return Ok(Status::Done);
    }
    let mut out = io::stdout().lock();
    match out.write_all(bytes.as_ref()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Diagnostic::error(message!("problem-cannot-print", cause = cause(&error))).into())
        }
        _ => Ok(Status::Done),
    }
}

pub fn print_lines(lines: impl IntoIterator<Item = String>) -> Outcome {
    print(lines.into_iter().map(|line| printable(&line) + "\n").collect::<String>())
}

/// Tells what was done, unless the command is to be quiet.
pub fn say(message: &str) {
    if !is_quiet() {
        warn(message);
    }
}

pub fn warn(message: &str) {
    message_raw(&(printable(message) + "\n"));
}

pub fn report(messages: impl Into<Rendered>) {
    message_raw(&messages.into().0);
}

/// Says why a command failed, if it did.
pub fn conclude(outcome: Outcome) -> Status {
    outcome.unwrap_or_else(|why| {
        report(why);
        Status::Failed
    })
}

/// Help, the version, or a complaint about the arguments, which may quote them.
pub fn usage(usage: &clap::Error) -> Outcome {
    let text = usage.render().to_string();
    if !usage.use_stderr() {
        return print(text);
    }
    text.lines().for_each(warn);
    Ok(Status::Failed)
}

/// `anstream` drops the colours unless this is a terminal that wants them. If standard error cannot be
/// written to, there is nowhere to say so.
fn message_raw(styled: &str) {
    if !is_held(|| Output::Message(styled.to_owned())) {
        let _ = anstream::stderr().write_all(styled.as_bytes());
    }
}

/// The system's message, without its error number.
pub fn cause(error: &io::Error) -> String {
    error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase()
}

/// Rows of cells, padded into columns.
pub fn columns(rows: &[Vec<String>]) -> Vec<String> {
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).map(width).collect();
    let padded = |(cell, width): (&String, &usize)| format!("  {cell}{}", " ".repeat(width - cell.width()));
    let line = |row: &Vec<String>| row.iter().zip(&widths).map(padded).collect::<String>();
    rows.iter().map(|row| line(row).trim_end().to_owned()).collect()
}

/// Runs `work`, and shows its progress on a terminal once it has taken a second.
pub fn with_progress<T>(work: impl FnOnce(crate::odds::Progress) -> T) -> T {
    let is_watched = io::stderr().is_terminal() && !is_quiet() && HELD.with_borrow(Option::is_none);
    let due = Cell::new(Instant::now() + Duration::from_secs(1));
    let has_shown = Cell::new(false);
    let rewrite_line = |text: &str| drop(write!(io::stderr(), "\r{text:50}\r"));
    let result = work(&|stage, done| {
        if is_watched && Instant::now() >= due.get() {
            rewrite_line(&format!("{stage}: {:.0}%", done * 100.0));
            due.set(Instant::now() + Duration::from_millis(100));
            has_shown.set(true);
        }
    });
    if has_shown.get() {
        rewrite_line("");
    }
    result
}

/// The exit status, from the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    Found = 1,
    Failed = 2,
}

/// A command that fails leaves it to its caller to say why.
pub type Outcome<T = Status> = Result<T, Rendered>;

pub fn refuse<T>(why: Message, advice: Message) -> Outcome<T> {
    Err(Diagnostic::error(why).advice(advice).into())
}
