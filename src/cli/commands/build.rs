use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::time::Duration;

use crate::check::changes;
use crate::check::seal::is_intact;
use crate::cli::batch::Summary;
use crate::cli::destination::{self, Destination};
use crate::cli::files::{self, watch};
use crate::cli::input::request::{Origin, Request};
use crate::cli::input::{GameArgs, Input, USUAL_FILE, named, several};
use crate::cli::terminal::{self, Outcome, Status, refuse};
use crate::export::Export;
use crate::game::Game;
use crate::gamefile::{Document, Loader};
use crate::i18n::english::counted;
use crate::i18n::message;
use crate::page::VERSION;
use crate::review::Purpose;

/// Write the page
#[derive(clap::Args)]
#[command(before_help = "Examples:
  snakes build                                the lesson, or snakes.json if there is one
  snakes build week3.json --watch --open      rebuild output/week3.html on each save
  snakes build --set rules.overshoot=bounce -o bounce.html
  snakes build week1.json week2.json -o site  all of them, into a folder
  snakes build week3.json --check --strict    in CI: is the page fresh, with no warning?")]
#[command(mut_arg("file", several))]
pub struct Build {
    #[command(flatten)]
    game: GameArgs,
    /// A file, a folder ending in /, or - for standard output; a folder for several games [default: output/NAME.html]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write nothing, and say whether the page on disk is missing or stale
    #[arg(long, conflicts_with_all = ["watch", "open"])]
    check: bool,
    /// Write nothing if there is a warning
    #[arg(long)]
    strict: bool,
    /// Build again each time that a game file, one of --with, a question bank or a picture is saved
    #[arg(long)]
    watch: bool,
    /// Open the page in a browser
    #[arg(long)]
    open: bool,
    /// Keep no copy of a file that is replaced
    #[arg(long)]
    force: bool,
}

impl Build {
    pub fn run(self) -> Outcome {
        let prints = self.output.as_deref().is_some_and(files::is_stdio);
        let requests = self.game.requests()?;
        if prints && (self.check || self.watch || self.open) {
            return refuse(message!("problem-needs-a-page-on-disk"), message!("problem-needs-a-page-on-disk-advice"));
        }
        if self.check && self.game.is_implied() && matches!(requests[0].origin, Origin::Preset { .. }) {
            let why = message!("problem-nothing-to-check", file = USUAL_FILE);
            return refuse(why, message!("problem-nothing-to-check-advice"));
        }
        let output = destination::chosen(self.output.as_deref(), &requests, &Export::Page)?;
        let checked =
            Summary { noun: "game", endings: ["up to date", "stale, missing or with warnings"], is_result: true };
        let summary = if self.check { checked } else { Summary::WRITTEN };
        // Each page is opened once, as soon as it has been built.
        let to_open: BTreeMap<_, _> = named(&requests).map(|(name, _)| (name, AtomicBool::new(self.open))).collect();
        let build = |request: &Request| {
            let is_to_open = &to_open[&request.origin.name()];
            let status = self.run_one(request, output.as_deref(), is_to_open.load(Ordering::Relaxed))?;
            is_to_open.fetch_and(status != Status::Done, Ordering::Relaxed);
            Ok(status)
        };
        if !self.watch {
            return summary.of(named(&requests), build);
        }
        let Some(games) = requests.iter().map(|request| request.origin.on_disk()).collect::<Option<Vec<_>>>() else {
            return refuse(message!("problem-nothing-to-watch"), message!("problem-nothing-to-watch-advice"));
        };
        let shared: Vec<&Path> = self.game.changes.shared_files().collect();
        let mut latest = requests.clone();
        watch::on_each_save(&[&games[..], &shared].concat(), |saved| {
            let rebuilt = self.game.changes.read().and_then(|changes| {
                let mut due = Vec::new();
                for request in latest.iter_mut().filter(|request| saved.iter().any(|file| request.reads(file))) {
                    *request = Request { changes: changes.clone(), named_files: Default::default(), ..request.clone() };
                    due.push(&*request);
                }
                summary.of(named(due), build)
            });
            terminal::conclude(rebuilt);
            latest.iter().flat_map(|request| request.named_files.paths()).collect()
        })
    }

    fn run_one(&self, request: &Request, output: Option<&Path>, open: bool) -> Outcome {
        let input = Input::of(request.clone())?.reviewed(Purpose::Page)?;
        let destination = Destination::new(&input, &Export::Page, output)?;
        let (game, path) = (&input.loaded.game, &destination.path);
        let page = terminal::with_progress(|progress| game.export_with_progress(&Export::Page, progress))?;
        terminal::report(request.render(&page.report));

        let warnings = input.loaded.report.warnings() + page.report.warnings();
        let status = if self.strict && warnings > 0 { Status::Found } else { Status::Done };
        if status == Status::Found {
            terminal::warn(&format!("Nothing was written: --strict found {}.", counted(warnings, "warning")));
        }
        if self.check {
            let stale = staleness(path, game, &page.bytes)?;
            let status = if stale.is_some() { Status::Found } else { status };
            // The line that sums up a batch says it of all.
            let is_said = !(request.is_one_of_several && terminal::is_quiet());
            let fresh = || {
                Vec::from_iter(
                    is_said.then(|| format!("{} is up to date with {}.", path.display(), request.origin.name())),
                )
            };
            return terminal::print_lines(stale.unwrap_or_else(fresh)).map(|_| status);
        }
        if status == Status::Done {
            destination.deliver(&page.bytes, self.force, &self.game)?;
            if open {
                open_in_browser(path);
            }
        }
        Ok(status)
    }
}

/// Why the page at `path` is not `fresh`, if it is not.
fn staleness(path: &Path, game: &Game, fresh: &[u8]) -> Outcome<Option<Vec<String>>> {
    let name = path.display().to_string();
    if !path.exists() {
        return Ok(Some(vec![format!("{name} is missing.")]));
    }
    let on_disk = files::read(path)?;
    let text = String::from_utf8_lossy(&on_disk);
    if text.replace("\r\n", "\n").replace('\r', "\n").as_bytes() == fresh {
        return Ok(None);
    }
    let document = Document::parse(&name, &on_disk).ok();
    let version = document.as_ref().and_then(Document::version).unwrap_or(VERSION);
    let (why, details) = match document.as_ref().and_then(|document| Loader::new().page(document).ok()) {
        None => ("it holds no game that can be read".to_owned(), Vec::new()),
        Some(old) if old.game != *game => ("the game has changed".to_owned(), changes(&old.game, game)),
        Some(_) if version != VERSION => (
            format!("the game is the same, but version {version} of snakes built it, and this is {VERSION}"),
            Vec::new(),
        ),
        Some(_) if is_intact(&text) == Some(false) => {
            ("the game is the same, but the page was edited".to_owned(), Vec::new())
        }
        Some(_) => ("the game is the same, but another build of snakes wrote it".to_owned(), Vec::new()),
    };
    let details = details.into_iter().map(|change| format!("  {change}"));
    Ok(Some([format!("{name} is stale: {why}.")].into_iter().chain(details).collect()))
}

/// Some launchers last as long as the browser, so only a prompt failure is waited for.
fn open_in_browser(path: &Path) {
    let (sender, receiver) = mpsc::channel();
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.into());
    std::thread::spawn(move || sender.send(open::that(absolute)));
    if let Ok(Err(_)) = receiver.recv_timeout(Duration::from_secs(1)) {
        terminal::warn(&format!("No browser could be started. Open {} yourself.", path.display()));
    }
}
