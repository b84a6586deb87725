//! Joins source files for a page, as they are written but for comments, indentation and empty lines.

/// The sources are modules, for the linter and the type checker. In the page they share one block.
pub fn modules<'a>(sources: impl Iterator<Item = &'a str>) -> String {
    let source: String = sources.map(|module| format!("\n{module}")).collect();
    let code = without(&without(&source, "/**", "*/"), "\nimport ", ";").replace("\nexport ", "\n");
    format!("\n\"use strict\";\n{{\n{}}}\n", bare_lines(&code))
}

/// Each rule takes one line.
pub fn sheets<'a>(sources: impl Iterator<Item = &'a str>) -> String {
    let style = bare_lines(&without(&sources.collect::<String>(), "/*", "*/"));
    let joined = |line: &str| match line.chars().last() {
        Some(';') => line.replacen(": ", ":", 1),
        Some('{' | ',' | ':') => line.to_owned(),
        _ => format!("{line}\n"),
    };
    ["\n".to_owned()].into_iter().chain(style.lines().map(joined)).collect()
}

/// `text` without each stretch from `open` to `close`.
fn without(text: &str, open: &str, close: &str) -> String {
    let mut parts = text.split(open);
    let first = parts.next().into_iter();
    first.chain(parts.filter_map(|part| Some(part.split_once(close)?.1))).collect()
}

fn bare_lines(code: &str) -> String {
    let lines = code.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"));
    lines.flat_map(|line| [line, "\n"]).collect()
}
