//! Renders messages, with the lines that they point at.

use annotate_snippets::{AnnotationKind, Group, Level as Heading, Origin, Renderer, Snippet};
use anstream::adapter::strip_str;

use crate::diagnostic::{Diagnostic, Level, Location, Report, Source, Span};
use crate::i18n::english::counted;
use crate::text::printable;

/// The bytes of a long line that are kept on either side of a mark, and of the mark itself.
const CONTEXT: usize = 56;

/// Messages for a terminal, with colour codes.
pub struct Rendered(pub String);

impl Rendered {
    /// `fix` gives the lines that would mend a problem.
    pub fn new(report: &Report, fix: impl Fn(&Diagnostic) -> Option<String>) -> Self {
        let mut text = String::new();
        for diagnostic in report.diagnostics.iter().filter(|it| it.level != Level::Note || !super::is_quiet()) {
            let excerpt = render(diagnostic, report);
            // These lines are for pasting, and the renderer would drop some characters of them.
            let indent =
                strip_str(&excerpt).to_string().lines().find_map(|line| line.find("= help: ")).unwrap_or(0) + 8;
            let fix = fix(diagnostic).unwrap_or_default();
            text += &excerpt;
            text.extend(fix.lines().map(|line| format!("\n{:indent$}{}", "", printable(line))));
            text += "\n\n";
        }
        text.extend((report.left_out > 0).then(|| format!("... and {}\n", counted(report.left_out, "more message"))));
        Self(text)
    }
}

impl From<Report> for Rendered {
    fn from(report: Report) -> Self {
        Self::new(&report, |_| None)
    }
}

impl From<Diagnostic> for Rendered {
    fn from(diagnostic: Diagnostic) -> Self {
        Report::from(diagnostic).into()
    }
}

fn render(diagnostic: &Diagnostic, report: &Report) -> String {
    let heading = match diagnostic.level {
        Level::Error => Heading::ERROR,
        Level::Warning => Heading::WARNING,
        Level::Note => Heading::NOTE,
    };
    let mut group = Group::with_title(heading.primary_title(printable(&diagnostic.in_english())));
    for (index, (span, label)) in diagnostic.labels_in_english().iter().enumerate() {
        let source = report.source(*span);
        let (line, _) = source.position(span.range().start);
        let (text, mark) = line_around(source, *span);
        let kind = if index == 0 { AnnotationKind::Primary } else { AnnotationKind::Context };
        let annotation = kind.span(mark).label((!label.is_empty()).then(|| printable(label)));
        // The place is given apart from the excerpt, whose columns shift when it is cut.
        let place = match report.location(*span) {
            Location::Text { source, line, column } => Origin::path(printable(&source)).line(line).char_column(column),
            cell => Origin::path(cell.to_string()),
        };
        group = group.element(place).element(Snippet::source(text).line_start(line).annotation(annotation));
    }
    if let Some(advice) = diagnostic.advice_in_english() {
        group = group.element(Heading::HELP.message(advice.lines().map(printable).collect::<Vec<_>>().join("\n")));
    }
    let drawn = Renderer::styled().term_width(4 * CONTEXT).render(&[group]);
    // The renderer writes an empty line of location for each excerpt, which is dropped.
    let is_empty_place = |line: &&str| strip_str(line).to_string().trim() == ":::";
    drawn.lines().filter(|line| !is_empty_place(line)).collect::<Vec<_>>().join("\n")
}

/// The line on which `span` starts, cut short, and the place of `span` in that.
fn line_around(source: &Source, span: Span) -> (String, std::ops::Range<usize>) {
    let (text, start) = (&source.text, span.range().start);
    let line = source.line_around(start);
    let boundary = |at: usize| (at.clamp(line.start, line.end)..).find(|&at| text.is_char_boundary(at)).unwrap_or(at);
    let end = boundary(span.range().end.min(start + CONTEXT));
    let (first, last) = if line.len() <= 2 * CONTEXT {
        (line.start, line.end)
    } else {
        (boundary(start.saturating_sub(CONTEXT)), boundary(end + CONTEXT))
    };
    let dots = |is_cut| if is_cut { "..." } else { "" };
    let before = dots(first > line.start).to_owned() + &printable(&text[first..start]);
    let marked = printable(&text[start..end]);
    let mark = before.len()..before.len() + marked.len();
    (before + &marked + &printable(&text[end..last]) + dots(last < line.end), mark)
}
