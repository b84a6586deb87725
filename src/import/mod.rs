//! One reader for each form in which people keep a board, a list or their questions, told apart by content.
//!
//! A workbook or a text becomes a [`sheet::Sheet`] of cells, whose [`Form`] is decided once. That form's reader fills
//! [`Findings`], which become the tree of a game file.

mod bank;
mod board;
mod card;
mod cell;
mod document;
mod findings;
mod fit;
mod form;
mod key;
mod layout;
mod ledger;
mod limits;
mod placing;
mod roles;
mod scripts;
mod sheet;
mod terms;
mod text;
mod vocabulary;
mod workbook;

pub use board::action::action_named;
pub use cell::column_letters;
#[cfg(feature = "cli")]
pub use layout::has_the_usual_layout;
pub use ledger::{Role, SourceCell, SourceRow};
pub use limits::WORKBOOK_LIMIT;
pub use placing::{could_act, spread, squares_from};
pub use roles::ColumnRole;
pub use workbook::is_workbook;

use crate::diagnostic::{Diagnostic, Fix, Report, Shape};
use crate::game::Game;
use crate::load::decode::{GAME_LIMIT, check_size, decode, decode_by_guess, too_large};
use crate::load::tree::Node;
use crate::load::{Document, Edit, Loaded, Shelf, game_file, is_markup, load_tree, no_shelf, syntax};
use crate::text::{capitalized, quoted};
use crate::wording::{Catalog, message, say};
use bank::{anki, gift, graded, moodle, pairs};
use board::{counted, loose, table};
use findings::Findings;
use form::Form;
use text::foreign;

/// What the author says of a sheet or a text, in place of what the reader would decide.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub shape: Option<Shape>,
    /// From column A on. Those past the end are ignored.
    pub columns: Option<Vec<ColumnRole>>,
    /// Whether a row of headers stands over those columns. With `None`, only known headers count.
    pub has_header: Option<bool>,
}

/// What was made of a sheet or a text, whether or not it gave a game.
#[derive(Clone, Debug, Default)]
pub struct Import {
    /// Those of a list, which have no squares yet.
    pub items: Vec<String>,
    pub rows: Vec<SourceRow>,
    /// What each column was taken for, from A to the last that is filled. Empty where there are no columns.
    pub columns: Vec<ColumnRole>,
    pub has_header: bool,
    form: Option<Form>,
}

impl Import {
    /// Reads a page, or a game in any other form. A list or a deck has no ladders yet.
    pub fn read(
        name: &str,
        bytes: &[u8],
        options: &Options,
        edits: &[Edit],
        shelf: Shelf,
    ) -> (Result<Loaded, Report>, Self) {
        let mut import = Self::default();
        let is_a_page = is_markup(bytes) && !moodle::is_a_quiz(bytes) && !gift::opens_with_a_question(bytes);
        let lines = is_a_page.then(|| document::lines_of(name, bytes)).flatten();
        if is_a_page && lines.is_none() {
            return (Document::parse(name, bytes).and_then(|page| page.load_edited(edits, shelf)), import);
        }
        let bytes = lines.as_ref().map_or(bytes, String::as_bytes);
        let loaded = load_tree(edits, shelf, |report| read(name, bytes, options.shape, shelf, &mut import, report));
        (loaded, import)
    }

    /// `None` for a game file or a page.
    pub fn shape(&self) -> Option<Shape> {
        self.form.map(Form::shape)
    }

    /// Puts the choices that the file only implied into the game's language.
    pub fn retell(&self, game: &mut Game) {
        let catalog = Catalog::of(game);
        let truths = [say!(catalog, "table-true"), say!(catalog, "table-false")].map(|word| capitalized(&word));
        for card in game.deck.iter_mut().filter(|card| self.form == Some(Form::Gift) && card.choices == graded::TRUTHS)
        {
            card.answer = Some(truths[usize::from(card.answer.as_deref() != Some(graded::TRUTHS[0]))].clone());
            card.choices = truths.to_vec();
        }
    }
}

/// A page, or a game in any other form.
pub fn load_bytes(name: &str, bytes: &[u8], edits: &[Edit]) -> Result<Loaded, Report> {
    Import::read(name, bytes, &Options::default(), edits, &no_shelf).0
}

/// The tree of a game, from a file in any form. A game file is that whatever shape is `asked` for.
fn read(
    name: &str,
    bytes: &[u8],
    asked: Option<Shape>,
    shelf: Shelf,
    import: &mut Import,
    report: &mut Report,
) -> Option<Node> {
    let (form, sheet) = if is_workbook(bytes) {
        let sheet = workbook::read(name, bytes, report).map_err(|refusal| report.add(refusal.of(name))).ok()?;
        (form::of_cells(&sheet.rows(), asked), sheet)
    } else {
        let text = decoded(name, bytes, report)?;
        if moodle::is_a_quiz(bytes) {
            import.form = Some(Form::Gift);
            let (whole, mut findings) = (report.add_source(name, &text), Findings::new(shelf));
            let rows = moodle::read(&text, whole, &mut findings, report)?;
            findings.ledger.close(&rows, report);
            import.rows = findings.ledger.source_rows(&rows);
            return findings.finish(Shape::Questions, whole, report);
        }
        if is_json(&text, asked) {
            let root = game_file(name, &text, report)?;
            import.form = loose::is_loose(&root).then_some(Form::Table);
            return if import.form.is_some() { loose::read(&root, report) } else { Some(root) };
        }
        // Only a game file has room for pictures.
        if bytes.len() > GAME_LIMIT {
            return report.fail(too_large(name));
        }
        let text = syntax::without_fence(&text);
        let (form, split) = form::of_text(&text, name.to_lowercase().ends_with(".csv"), asked);
        let is_named = matches!(form, Form::Gift | Form::Anki | Form::Bank)
            || form::has_board_header(&split.sheet.rows())
            || form::is_a_quiz(&split.sheet.rows());
        if !is_named && syntax::has_json_inside(&text) {
            return game_file(name, &text, report);
        }
        if !is_named && asked.is_none() && foreign::is_source(&text) {
            return report.fail(foreign::refusal(name).fix(Fix::ReadAs(Shape::List)));
        }
        (form, split.accept(name, &text, report)?)
    };
    import.form = Some(form);
    let mut findings = Findings::new(shelf);
    let (whole, rows) = sheet.placed_rows(name, report);
    let root = read_sheet(name, (whole, &rows), form, asked.is_none(), &mut findings, report);
    import.rows = findings.ledger.source_rows(&rows);
    let width = rows.iter().flat_map(|row| &row.cells).map(|cell| cell.column + 1).max();
    import.columns = vec![ColumnRole::Ignore; width.unwrap_or(0)];
    import.items = findings.items;
    root
}

fn decoded(name: &str, bytes: &[u8], report: &mut Report) -> Option<String> {
    check_size(name, bytes).map_err(|fault| report.add(fault)).ok()?;
    let (text, encoding) = match decode(name, bytes) {
        Ok(text) => (text, None),
        Err(_) if bytes.contains(&0) => return report.fail(foreign::refusal(name)),
        // Spreadsheet programs save in code pages. JSON has no such excuse.
        Err(fault) => match decode_by_guess(bytes).filter(|(text, _)| !is_json(text, None)) {
            Some((text, encoding)) => (text, Some(encoding)),
            None => {
                *report = fault;
                return None;
            }
        },
    };
    if foreign::is_binary(&text) {
        return report.fail(foreign::refusal(name));
    }
    encoding.into_iter().for_each(|encoding| report.add(encoding_assumed(name, &text, encoding)));
    Some(text)
}

/// An item may begin with a bracket too: `[1] Name a fruit.`
fn is_json(text: &str, asked: Option<Shape>) -> bool {
    let first = text.trim_start().lines().next().unwrap_or_default();
    let goes_on = |(_, rest): (&str, &str)| rest.trim_start().starts_with(char::is_alphabetic);
    let is_an_item = first.starts_with('[') && !first.contains('{') && first.split_once(']').is_some_and(goes_on);
    let is_words = asked.is_some_and(|asked| asked != Shape::Board) && first.starts_with('[');
    syntax::is_meant_as_json(text) && !is_an_item && !is_words
}

fn read_sheet(
    name: &str,
    (whole, rows): (crate::diagnostic::Span, &[sheet::Row]),
    form: Form,
    is_guessed: bool,
    findings: &mut Findings,
    report: &mut Report,
) -> Option<Node> {
    let rows = rows.to_vec();
    let is_prose =
        rows.len() < 2 || 2 * rows.iter().filter(|row| row.as_cell().text.ends_with(',')).count() >= rows.len();
    match form {
        Form::List if is_guessed && is_prose => {
            let fault = Diagnostic::error(message!("problem-sheet-no-board", name = name));
            return report.fail(fault.advice(message!("problem-sheet-forms-advice")).fix(Fix::ReadAs(Shape::List)));
        }
        Form::Pairs if is_guessed && form::is_as_wide_as(&rows, 3) => {
            let fault = Diagnostic::error(message!("problem-sheet-unknown-columns")).at(rows[0].span());
            return report
                .fail(fault.advice(message!("problem-bank-headers-advice")).fix(Fix::ReadAs(Shape::Questions)));
        }
        Form::Counted => counted::read(&rows, findings, report)?,
        Form::Table => table::read(whole, &rows, findings, report)?,
        Form::Bank => bank::read(&rows, findings, report)?,
        Form::Pairs => pairs::read(&rows, findings, report),
        Form::Anki => anki::read(&rows, findings, report),
        Form::Gift => gift::read(&rows, findings, report),
        Form::Document | Form::List => document::read(&rows, form.shape(), findings, report),
    }
    if form == Form::List && is_guessed && document::fit(&rows).1 == form::Fit::Doubtful {
        report.add(Diagnostic::warning(message!("problem-list-has-answers")).fix(Fix::ReadAs(Shape::Questions)));
    }
    if let Some(sparse) = findings.sparseness().filter(|_| is_guessed && !form::has_board_header(&rows)) {
        report.add(sparse.fix(Fix::ReadAs(Shape::Questions)));
    }
    findings.finish(form.shape(), whole, report)
}

fn encoding_assumed(name: &str, text: &str, encoding: &str) -> Diagnostic {
    let is_break = |c: char| c.is_ascii() && !c.is_alphanumeric();
    let sample = quoted(text.split(is_break).find(|word| !word.is_ascii()).unwrap_or_default());
    Diagnostic::note(message!("problem-sheet-code-page", name = name, encoding = encoding))
        .advice(message!("problem-sheet-encoding", text = sample))
}
