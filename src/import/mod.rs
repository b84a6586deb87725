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
mod form;
mod key;
mod layout;
mod ledger;
mod limits;
mod placing;
mod roles;
mod settings;
mod sheet;
mod text;
mod vocabulary;
mod workbook;

pub use board::action::action_named;
pub use cell::column_letters;
#[cfg(feature = "cli")]
pub use layout::has_the_usual_layout;
pub use ledger::{Role, SourceRow};
pub use limits::WORKBOOK_LIMIT;
pub use placing::{could_act, spread, squares_from};
pub use roles::{ColumnRole, Options};
pub use workbook::is_workbook;

use crate::diagnostic::{Diagnostic, Fix, Report, Shape, Span};
use crate::game::Game;
use crate::gamefile::decode::{GAME_LIMIT, check_size, decode, decode_by_guess, too_large};
use crate::gamefile::tree::{Node, Value};
use crate::gamefile::{Document, Loaded, Loader, PictureResolver, game_file, is_markup, syntax};
use crate::i18n::{Catalog, message, say};
use crate::text::{capitalized, quoted};
use bank::{anki, gift, graded, moodle};
use board::{counted, loose, table};
use findings::Findings;
use form::{Claim, Form};
use limits::NoSheet;
use sheet::{Row, Sheet};
use text::foreign;

/// How sure a reader is that a sheet or a text is its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    No,
    /// It could be read so, but only if that is asked for.
    Doubtful,
    Likely,
    /// Its headers or its syntax say so.
    Certain,
}

impl Fit {
    fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::No }
    }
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
    pub fn read(loader: &Loader, name: &str, bytes: &[u8], options: &Options) -> (Result<Loaded, Report>, Self) {
        let mut import = Self::default();
        let is_a_page = is_markup(bytes) && !moodle::is_a_quiz(bytes) && !gift::opens_with_a_question(bytes);
        let lines = is_a_page.then(|| document::lines_of(name, bytes)).flatten();
        if is_a_page && lines.is_none() {
            return (Document::parse(name, bytes).and_then(|page| loader.page(&page)), import);
        }
        let bytes = lines.as_ref().map_or(bytes, String::as_bytes);
        let loaded = loader.tree(|report| read(name, bytes, options, &loader.resolver, &mut import, report));
        (loaded, import)
    }

    /// `None` for a game file or a page.
    pub fn shape(&self) -> Option<Shape> {
        self.form.map(Form::shape)
    }

    /// Puts the choices that the file only implied into the game's language.
    pub fn retell(&self, game: &mut Game) {
        let truths = truths(&Catalog::of(game));
        for card in game.deck.iter_mut().filter(|card| self.form == Some(Form::Gift) && card.choices == graded::TRUTHS)
        {
            card.answer = Some(truths[usize::from(card.answer.as_deref() != Some(graded::TRUTHS[0]))].clone());
            card.choices = truths.to_vec();
        }
    }
}

/// Each cell on a line of its own.
pub fn text_of_workbook(name: &str, bytes: &[u8]) -> Result<String, Diagnostic> {
    let sheet = workbook::read(name, bytes, &mut Report::default()).map_err(|refusal| refusal.of(name))?;
    Ok(crate::text::joined(sheet.rows().iter().flat_map(Row::texts), "\n"))
}

fn truths(catalog: &Catalog) -> [String; 2] {
    [say!(catalog, "table-true"), say!(catalog, "table-false")].map(|word| capitalized(&word))
}

/// The list of cards in a question bank, for a game in `language` that names it.
pub fn bank(name: &str, bytes: &[u8], language: &str, pictures: &PictureResolver, report: &mut Report) -> Option<Node> {
    let (options, mut import) = (Options { shape: Some(Shape::Questions), ..Options::default() }, Import::default());
    let mut root = read(name, bytes, &options, pictures, &mut import, report)?;
    let Some(Node { span, value: Value::List(cards) }) = root.member_mut("questions") else {
        return report.fail(Diagnostic::error(message!("problem-bank-without-questions", name = name)));
    };
    if import.form == Some(Form::Gift) {
        let truths = truths(&Catalog::in_language(language));
        cards.iter_mut().for_each(|card| retell_truths(card, &truths));
    }
    Some(Node { span: *span, value: Value::List(std::mem::take(cards)) })
}

fn retell_truths(card: &mut Node, truths: &[String; 2]) {
    let retell = |node: &mut Node| {
        let own = graded::TRUTHS.iter().zip(truths).find(|(english, _)| node.written() == Some(english));
        own.map(|(_, own)| node.value = Value::Text(own.as_str().into()))
    };
    if let Some(Value::List(choices)) = card.member_mut("choices").map(|choices| &mut choices.value)
        && choices.iter().map(Node::written).eq(graded::TRUTHS.map(Some))
    {
        choices.iter_mut().for_each(|choice| _ = retell(choice));
        card.member_mut("answer").and_then(retell);
    }
}

/// The tree of a game, from a file in any form. A game file is that whatever shape is asked for.
fn read(
    name: &str,
    bytes: &[u8],
    options: &Options,
    resolver: &PictureResolver,
    import: &mut Import,
    report: &mut Report,
) -> Option<Node> {
    let mut findings = Findings::new(resolver);
    let of_cells = |sheet: Result<Sheet, NoSheet>, report: &mut Report| {
        let sheet = sheet.map_err(|refusal| report.add(refusal.of(name))).ok()?;
        Some((form::of_cells(&sheet.rows(), options), sheet))
    };
    let (claim, sheet) = if is_workbook(bytes) {
        of_cells(workbook::read(name, bytes, report), report)?
    } else {
        let text = decoded(name, bytes, report)?;
        if moodle::is_a_quiz(bytes) {
            import.form = Some(Form::Gift);
            let whole = report.add_source(name, &text);
            let rows = moodle::read(&text, whole, &mut findings, report)?;
            findings.ledger.close(&rows, Shape::Questions, report);
            import.rows = findings.ledger.source_rows(&rows);
            return findings.finish(Shape::Questions, whole, report);
        }
        if is_json(&text, options.shape) {
            let root = game_file(name, &text, report)?;
            if loose::is_loose(&root) {
                import.form = Some(Form::Board);
                return loose::read(&root, report);
            }
            let Some(sheet) = bank::json::sheet(&root) else { return Some(root) };
            of_cells(sheet, report)?
        } else if bytes.len() > GAME_LIMIT {
            // Only a game file has room for pictures.
            return report.fail(too_large(name));
        } else {
            let text = syntax::without_fence(&text);
            let (claim, split) = form::of_text(&text, name.to_lowercase().ends_with(".csv"), options);
            let is_named = claim.fit == Fit::Certain || claim.form == Form::Gift;
            if !is_named && syntax::has_json_inside(&text) {
                return game_file(name, &text, report);
            }
            if !is_named && options.asked_shape().is_none() && foreign::is_source(&text) {
                return report.fail(NoSheet::OtherForm.of(name).fix(Fix::ReadAs(Shape::List)));
            }
            (claim, split.accept(name, &text, report)?)
        }
    };
    let (whole, rows) = sheet.placed_rows(name, report);
    let root = match options.asked_shape().is_none().then(|| claim.doubt(name, &rows)).flatten() {
        Some(doubt) => report.fail(doubt),
        None => read_rows(claim, (&sheet, whole, &rows), options, &mut findings, report),
    };
    let width = rows.iter().flat_map(|row| &row.cells).map(|cell| cell.column + 1).max();
    let width = width.filter(|_| claim.has_columns(&rows)).unwrap_or(0);
    *import = Import {
        rows: findings.ledger.source_rows(&rows),
        columns: (0..width).map(|column| findings.roles.get(&column).copied().unwrap_or_default()).collect(),
        has_header: findings.has_header,
        items: findings.items,
        form: Some(claim.form),
    };
    root
}

fn read_rows(
    claim: Claim,
    (sheet, whole, rows): (&Sheet, Span, &[Row]),
    options: &Options,
    findings: &mut Findings,
    report: &mut Report,
) -> Option<Node> {
    match claim.form {
        Form::Board if counted::is_counted(rows) && options.columns.is_none() => counted::read(rows, findings, report)?,
        Form::Board => table::read(whole, rows, options.roles().as_ref(), findings, report)?,
        Form::Bank => bank::read(sheet, rows, options, findings, report),
        Form::Anki => anki::read(rows, findings, report),
        Form::Gift => gift::read(rows, findings, report),
        Form::Document(shape) => document::read(rows, shape, findings, report),
    }
    if let Some(sparse) = findings.sparseness().filter(|_| options.asked_shape().is_none() && claim.fit < Fit::Certain)
    {
        report.add(sparse.fix(Fix::ReadAs(Shape::Questions)));
    }
    findings.ledger.close(rows, claim.form.shape(), report);
    findings.finish(claim.form.shape(), whole, report)
}

fn decoded(name: &str, bytes: &[u8], report: &mut Report) -> Option<String> {
    check_size(name, bytes).map_err(|fault| report.add(fault)).ok()?;
    let (text, encoding) = match decode(name, bytes) {
        Ok(text) => (text, None),
        Err(_) if bytes.contains(&0) => return report.fail(NoSheet::OtherForm.of(name)),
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
        return report.fail(NoSheet::OtherForm.of(name));
    }
    if let Some(encoding) = encoding {
        report.add(encoding_assumed(name, &text, encoding));
    }
    Some(text)
}

/// An item may begin with a bracket too: `[1] Name a fruit.`
fn is_json(text: &str, asked: Option<Shape>) -> bool {
    let first = text.trim_start().lines().next().unwrap_or_default();
    let goes_on = |(_, rest): (&str, &str)| rest.trim_start().starts_with(char::is_alphabetic);
    let is_an_item = first.starts_with('[') && !first.contains('{') && first.split_once(']').is_some_and(goes_on);
    let has_objects = text.trim_start().trim_start_matches('[').trim_start().starts_with('{');
    let is_words = asked.is_some_and(|asked| asked != Shape::Board) && first.starts_with('[') && !has_objects;
    syntax::is_meant_as_json(text) && !is_an_item && !is_words
}

fn encoding_assumed(name: &str, text: &str, encoding: &str) -> Diagnostic {
    let is_break = |c: char| c.is_ascii() && !c.is_alphanumeric();
    let sample = quoted(text.split(is_break).find(|word| !word.is_ascii()).unwrap_or_default());
    Diagnostic::note(message!("problem-sheet-code-page", name = name, encoding = encoding))
        .advice(message!("problem-sheet-encoding", text = sample))
}

#[cfg(test)]
mod tests {
    use super::ColumnRole::*;
    use super::*;

    fn imported(file: &str, columns: Option<&[ColumnRole]>, has_header: Option<bool>) -> (Option<Game>, Import) {
        let options = Options { shape: None, columns: columns.map(Vec::from), has_header };
        let (loaded, import) = Import::read(&Loader::new(), "sheet", file.as_bytes(), &options);
        (loaded.ok().map(|loaded| loaded.game), import)
    }

    #[test]
    fn a_sheet_that_is_refused_is_read_once_its_columns_are_named() {
        let file = "Vastaus\tMuu\tKysymys\nCold\tnew\tIce?\nHot\told\tFire?";
        let (game, import) = imported(file, None, None);
        assert_eq!((game.is_none(), import.rows.len(), import.columns.len()), (true, 3, 3));

        let (game, import) = imported(file, Some(&[Answer, Ignore, Question]), Some(true));
        let answers: Vec<_> = game.unwrap().deck.into_iter().filter_map(|card| card.answer).collect();
        assert_eq!(answers, ["Cold", "Hot"]);
        assert_eq!((&import.columns[..], import.has_header), (&[Answer, Ignore, Question][..], true));
        let roles: Vec<Role> = import.rows[1].cells.iter().map(|cell| cell.role).collect();
        assert_eq!(roles, [Role::Card, Role::Heading, Role::Card]);
    }

    #[test]
    fn named_columns_make_a_board_too() {
        let named = imported("1,25,Up,6\n2,13,Down,41", Some(&[Ignore, To, Words, From]), None).0;
        let (plain, import) = imported("from,to,text\n6,25,Up\n41,13,Down", None, None);
        assert_eq!(named.unwrap(), plain.unwrap());
        assert_eq!(import.columns, [From, To, Words]);
    }
}
