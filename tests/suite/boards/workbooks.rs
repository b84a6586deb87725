//! Workbooks as programs save them, and ones that are past the limits.

use std::io::{Cursor, Read, Write};

use serde_json::json;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::*;

const XLSX_CELLS: &str = "xl/worksheets/sheet1.xml";

pub fn parts(workbook: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut archive = ZipArchive::new(Cursor::new(workbook)).unwrap();
    let part = |index| {
        let (mut file, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        (file.name().unwrap().into_owned(), bytes)
    };
    (0..ZipArchive::new(Cursor::new(workbook)).unwrap().len()).map(part).collect()
}

pub fn zipped(parts: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        let is_to_shrink = content.as_ref().len() > 10 << 20;
        let method = if is_to_shrink { CompressionMethod::Deflated } else { CompressionMethod::Stored };
        zip.start_file(name.as_ref(), SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A saved workbook with one part replaced or added.
fn with_part(file: &str, name: &str, content: impl Into<Vec<u8>>) -> Vec<u8> {
    let mut parts = parts(&saved(file));
    parts.retain(|(own, _)| own != name);
    parts.push((name.to_owned(), content.into()));
    zipped(&parts)
}

fn xlsx(rows: &str) -> Vec<u8> {
    with_part("spoilt.xlsx", XLSX_CELLS, format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"))
}

fn ods(rows: &str) -> Vec<u8> {
    with_part("spoilt.ods", "content.xml", format!("<table:table table:name=\"One\">{rows}</table:table>"))
}

fn ods_row(repeats: u64, cells: &str) -> String {
    format!("<table:table-row table:number-rows-repeated=\"{repeats}\">\n{cells}</table:table-row>")
}

fn ods_number(value: &str, shown: &str) -> String {
    format!(
        r#"<table:table-cell office:value-type="float" office:value="{value}"><text:p>{shown}</text:p></table:table-cell>"#
    )
}

const XLSX_LADDER: &str = r#"<row r="1"><c r="A1"><v>6</v></c><c r="B1"><v>24.999999999999996</v></c></row>"#;

/// The sheet has an empty one before it and another after, a merged title, formulas, a comment and a percentage.
#[test]
fn one_sheet_gives_one_game_in_every_form_that_it_is_saved_in() {
    let right = json!({
        "rows": 5, "columns": 6, "ladders": { "3": 14, "9": 22 }, "snakes": { "27": 12 },
        "squares": {
            "3": "You water the beans", "14": "They grow tall & green", "9": "Bees visit;\nyou say \"welcome\"",
            "27": "Slugs, again", "12": "Adiós, lettuce", "17": { "text": "How many legs has a bee?", "answer": "6" },
            "20": { "text": "Half of the seeds sprout. What share is that?", "answer": "50%" },
        },
    });
    for (file, remark) in [
        ("garden.xlsx", "the sheet \"Board\""),
        ("garden.ods", "the sheet \"Board\""),
        ("garden-windows.csv", "windows-1252 is assumed"),
        ("garden-utf16.txt", "2 ladders, 1 snake and words on 7 squares"),
    ] {
        let game = converted(saved(file)).says(remark).says("not read: I (\"Checked by\")").json();
        assert_eq!((&game["title"], &game["board"]), (&json!("In the garden"), &right), "{file}");
        assert_eq!(game["page"]["live"], true);
    }
}

#[test]
fn a_cell_that_is_no_longer_what_was_typed_is_named() {
    for file in ["spoilt.xlsx", "spoilt.ods"] {
        let problems = snakes::Game::load(&saved(file)).unwrap_err().to_string();
        let causes =
            [("B2", "became a date"), ("B3", "#DIV/0!"), ("C4", "became a date"), ("B5", "\"12.5\" is not a square")];
        assert_eq!(problems.lines().count(), causes.len(), "{problems}");
        for (line, (cell, cause)) in problems.lines().zip(causes) {
            assert_has(line, &format!("cell {cell}"));
            assert_has(line, cause);
        }
    }
}

#[test]
fn a_formula_with_no_saved_value_is_not_an_empty_cell() {
    let words = r#"<c t="inlineStr"><is><t>You share</t></is></c>"#;
    let in_ods = ods_number("6", "6") + r#"<table:table-cell table:formula="of:=[.A1]+19"/>"#;
    for file in
        [xlsx(&format!("<row><c><v>6</v></c><c><f>A1+19</f><v></v></c>{words}</row>")), ods(&ods_row(1, &in_ods))]
    {
        converted(file).exits(2).says("a formula whose value was not saved").says("cell B1");
    }
}

#[test]
fn a_number_among_the_words_is_read_as_shown_or_with_a_warning() {
    let cells = [ods_number("6", "6,00"), ods_number("25", "25"), ods_number("0.5", "1/2")].concat();
    assert_eq!(board(ods(&ods_row(1, &cells)))["squares"], json!({ "6": "1/2" }));
    assert_eq!(board(xlsx_shown(&[(0, 0.5), (12, 7.0)]))["squares"], json!({ "1": "0.5", "2": "7" }));
    converted(xlsx_shown(&[(5, 0.5)])).exits(0).says("warning: this number is read as \"0.5\"").says("cell B2");
}

#[test]
fn a_number_is_read_in_its_format() {
    for (code, value, shown) in [
        ("# ?/?", 1.0 / 3.0, "1/3"),
        ("# ??/??", 2.75, "2 3/4"),
        ("000", 7.0, "007"),
        ("0&quot; cm&quot;", 12.0, "12 cm"),
        ("General&quot; kg&quot;", 1.1, "1.1 kg"),
        ("0.0%", 0.125, "12.5%"),
        ("0.00", 1.005, "1.01"),
        ("0", 12.5, "13"),
        ("#,##0", 12000.0, "12000"),
        ("&quot;$&quot;#,##0.00", 4.5, "$4.50"),
        (r"#,##0.00\ [$€-407]", 4.5, "4.50 €"),
        ("_($* #,##0.00_)", 3.0, "$3.00"),
    ] {
        let mut parts = parts(&xlsx_shown(&[(1, value)]));
        let (_, styles) = parts.iter_mut().find(|(name, _)| name == "xl/styles.xml").unwrap();
        *styles = format!(
            r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="{code}"/></numFmts>
            <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>"#
        )
        .into();
        let in_ods = ods_row(1, &(ods_words("square") + &ods_words("text")))
            + &ods_row(1, &(ods_number("1", "1") + &ods_number(&value.to_string(), shown)));
        for file in [zipped(&parts), ods(&in_ods)] {
            assert_eq!(read(file).0["board"]["squares"]["1"], shown, "{code}");
        }
    }
}

#[test]
fn empty_cells_and_pictures_do_not_count_against_the_used_range() {
    let ladder = ods_row(1, &(ods_number("6", "6") + &ods_number("25", "25")));
    let formatted = ods_row(1_048_575, r#"<table:table-cell table:number-columns-repeated="16384"/>"#);
    let far = r#"<row r="1048576"><c r="XFD1048576" s="1"/></row>"#;
    for file in [ods(&(ladder + &formatted)), xlsx(&format!("{XLSX_LADDER}{far}"))] {
        assert_eq!(board(file)["ladders"], json!({ "6": 25 }));
    }
    assert_eq!(board(with_part("garden.xlsx", "xl/media/photo.jpeg", vec![7; 3 << 20]))["rows"], 5);
}

#[test]
fn past_a_limit_a_workbook_is_refused() {
    let one = ods_number("6", "6");
    let long = format!("<table:table-cell><text:p>{}</text:p></table:table-cell>", "word ".repeat(200));
    let wide = one.replacen(" ", " table:number-columns-repeated=\"100\" ", 1);
    let styles =
        format!("<styleSheet><font><name val=\"{}\"/></font>{}</styleSheet>", "x".repeat(9999), "<xf/>".repeat(9999));
    for (file, limit) in [
        (with_part("garden.xlsx", "xl/media/film", vec![0; 8 << 20]), "larger than 8 MiB"),
        (with_part("garden.ods", "content.xml", vec![b' '; 17 << 20]), "unpacks to more than 16 MiB"),
        (
            xlsx(&format!(r#"{XLSX_LADDER}<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#)),
            "row 1048576, column XFD is past",
        ),
        (ods(&ods_row(u64::MAX, &one)), "row 20001, column A is past the limit"),
        (ods(&ods_row(19_000, &wide)), "more than 100,000 cells"),
        (ods(&ods_row(19_000, &long)), "more than 1 MiB of text"),
        (xlsx(&"<x/>".repeat(1_000_000)), "more than 1,000,000 XML elements"),
        (with_part("garden.xlsx", "xl/styles.xml", styles), "styles, fonts and names are past the limit"),
        (zipped(&(0..2001).map(|part| (part.to_string(), "")).collect::<Vec<_>>()), "more than 2,000 parts"),
    ] {
        converted(file).exits(2).says(limit);
    }
}

#[test]
fn the_size_that_an_archive_states_is_not_believed() {
    let size = 17_u32 << 20;
    let mut file = with_part("garden.xlsx", XLSX_CELLS, vec![b' '; size as usize]);
    let places: Vec<usize> = (0..file.len()).filter(|&at| file[at..].starts_with(&size.to_le_bytes())).collect();
    assert_eq!(places.len(), 2);
    places.into_iter().for_each(|at| file[at..at + 4].copy_from_slice(&100_u32.to_le_bytes()));
    let said = converted(file).exits(2).err;
    assert!(said.contains("unpacks to more than") || said.contains("damaged"), "{said}");
}

#[test]
fn a_damaged_or_locked_workbook_is_called_so() {
    let whole = saved("garden.xlsx");
    for file in [
        whole[..whole.len() / 2].to_vec(),
        with_part("garden.ods", "content.xml", "<table:table table:name=\"One\"><table:table-row>"),
        with_part("garden.xlsx", "xl/sharedStrings.xml", "<sst uniqueCount=\"99999999999999\"></sst>"),
        with_part("spoilt.xlsx", XLSX_CELLS, "<worksheet><dimension ref=\"C5:A1\"/><sheetData/></worksheet>"),
        xlsx("<row><c r=\"ZZZZZZZZZ99999999999\"><v>1</v></c></row>"),
    ] {
        converted(file).exits(2).says("damaged or cut off");
    }
    converted(with_part("garden.ods", "META-INF/manifest.xml", "<manifest:encryption-data/>"))
        .exits(2)
        .says("password");
    converted(xlsx("")).exits(2).says("no sheet with anything in its cells");
}

/// The next one holds a class's marks.
#[test]
fn a_hidden_sheet_is_passed_over() {
    let hiding_style = r#"<style:style style:name="hid"><style:table-properties table:display="false"/></style:style>"#;
    let [shown, hidden] =
        ["ta1", "hid"].map(|style| format!(r#"<table:table table:name="Board" table:style-name="{style}">"#));
    for (file, part, old, new) in [
        ("garden.xlsx", "xl/workbook.xml", r#""2" state="visible""#, r#""2" state="hidden""#),
        ("garden.ods", "content.xml", &*shown, &*format!("{hiding_style}{hidden}")),
    ] {
        let (_, xml) = parts(&saved(file)).into_iter().find(|(name, _)| name == part).unwrap();
        converted(with_part(file, part, edited(str::from_utf8(&xml).unwrap(), old, new))).says("Ana | 7 | 9 | 8");
    }
}

fn xlsx_words(words: &str) -> String {
    format!(r#"<c t="inlineStr"><is><t>{words}</t></is></c>"#)
}

/// Numbers as the words of squares 1, 2 and so on, each in one of the formats that are built in.
fn xlsx_shown(numbers: &[(usize, f64)]) -> Vec<u8> {
    let styles: String = (0..13).map(|format| format!(r#"<xf numFmtId="{format}"/>"#)).collect();
    let row = |(square, (format, value)): (usize, &(usize, f64))| {
        format!(r#"<row><c><v>{square}</v></c><c s="{format}"><v>{value}</v></c></row>"#)
    };
    let rows: String = (1..).zip(numbers).map(row).collect();
    let mut parts = parts(&xlsx(&format!("<row>{}{}</row>{rows}", xlsx_words("square"), xlsx_words("text"))));
    let (_, part) = parts.iter_mut().find(|(name, _)| name == "xl/styles.xml").unwrap();
    *part = format!("<styleSheet><cellXfs>{styles}</cellXfs></styleSheet>").into();
    zipped(&parts)
}

fn ods_words(words: &str) -> String {
    format!("<table:table-cell><text:p>{words}</text:p></table:table-cell>")
}

#[test]
fn raised_and_lowered_text_stays_so() {
    let run = |align, text| format!(r#"<r><rPr><vertAlign val="{align}"/></rPr><t>{text}</t></r>"#);
    let runs = [
        ("baseline", "CO"),
        ("subscript", "2"),
        ("baseline", ",10"),
        ("superscript", "-3"),
        ("baseline", ",1"),
        ("superscript", "st"),
    ];
    let runs = runs.map(|(align, text)| run(align, text)).concat();
    let in_xlsx = xlsx(&format!(r#"<row><c><v>6</v></c><c t="inlineStr"><is>{runs}</is></c></row>"#));
    let style = |name, position| {
        format!(
            r#"<style:style style:name="{name}"><style:text-properties style:text-position="{position}"/></style:style>"#
        )
    };
    let span = |name, text| format!(r#"<text:span text:style-name="{name}">{text}</text:span>"#);
    let words = format!("CO{},10{},1{}", span("low", "2"), span("high", "-3"), span("high", "st"));
    let table = format!("<table:table>{}</table:table>", ods_row(1, &(ods_number("6", "6") + &ods_words(&words))));
    let in_ods =
        with_part("spoilt.ods", "content.xml", style("low", "-33% 58%") + &style("high", "super 58%") + &table);
    for file in [in_xlsx, in_ods] {
        assert_eq!(board(file)["squares"], json!({ "6": "CO₂,10⁻³,1st" }));
    }
}

#[test]
fn a_percentage_or_a_decimal_is_rounded_as_it_is_shown() {
    let file = xlsx_shown(&[(9, 0.125), (10, 2.0 / 3.0), (2, 2.5)]);
    assert_eq!(board(file)["squares"], json!({ "1": "13%", "2": "66.67%", "3": "2.50" }));
}

#[test]
fn a_hidden_row_is_not_read() {
    let in_xlsx =
        xlsx(&format!(r#"{XLSX_LADDER}<row r="2" hidden="1"><c r="A2"><v>41</v></c><c r="B2"><v>13</v></c></row>"#));
    let hidden = ods_row(1, &(ods_number("41", "41") + &ods_number("13", "13"))).replacen(
        ' ',
        " table:visibility=\"collapse\" ",
        1,
    );
    for file in [in_xlsx, ods(&(ods_row(1, &(ods_number("6", "6") + &ods_number("25", "25"))) + &hidden))] {
        let game = converted(file).says("hidden in the sheet, and are not read: 2").json();
        assert_eq!(game["board"]["ladders"], json!({ "6": 25 }));
        assert!(game["board"]["snakes"]["41"].is_null());
    }
}

#[test]
fn a_hidden_column_is_not_read() {
    let rows = [["Half of ten?", "Ask Ana", "five"], ["Twice two?", "Ben struggles", "four"]];
    let cells = rows.map(|row| format!("<row>{}</row>", row.map(xlsx_words).concat())).concat();
    let in_xlsx = format!(
        r#"<worksheet><cols><col min="2" max="2" hidden="1"/></cols><sheetData>{cells}</sheetData></worksheet>"#
    );
    let columns = r#"<table:table-column/><table:table-column table:visibility="collapse"/>"#;
    let in_ods = columns.to_owned() + &rows.map(|row| ods_row(1, &row.map(ods_words).concat())).concat();
    for file in [with_part("spoilt.xlsx", XLSX_CELLS, in_xlsx), ods(&in_ods)] {
        let (game, said) = read(file);
        assert_has(&said, "hidden in the sheet, and are not read: B");
        assert_eq!(game["questions"], json!(rows.map(|[text, _, answer]| json!({ "text": text, "answer": answer }))));
    }
}

/// The last one holds a class's marks.
#[test]
fn the_sheet_that_was_open_is_read() {
    let part = |file, name: &str| {
        String::from_utf8(parts(&saved(file)).into_iter().find(|(own, _)| own == name).unwrap().1).unwrap()
    };
    let book = edited(&part("garden.xlsx", "xl/workbook.xml"), r#"activeTab="0""#, r#"activeTab="2""#);
    let last = book.rsplit("<sheet name=\"").next().unwrap().split('"').next().unwrap();
    let settings = format!(r#"<config:config-item config:name="ActiveTable">{last}</config:config-item>"#);
    for file in [with_part("garden.xlsx", "xl/workbook.xml", &*book), with_part("garden.ods", "settings.xml", settings)]
    {
        converted(file).says("Ana | 7 | 9 | 8");
    }
}

#[test]
fn a_first_sheet_of_instructions_is_passed_over_but_a_list_is_not() {
    let lines = |lines: &[&str]| lines.iter().map(|line| ods_row(1, &ods_words(line))).collect::<String>();
    let book = |name: &str, first: &[&str], second: &str| {
        ods(&format!(
            r#"</table:table><table:table table:name="{name}">{}</table:table><table:table table:name="Two">{second}"#,
            lines(first)
        ))
    };
    let steps = ["Fill in the next sheet.", "Then save it."];
    let ladder = ods_row(1, &(ods_number("6", "6") + &ods_number("25", "25")));
    let ran = converted(book("Hello", &steps, &ladder))
        .says("\"Hello\" of board is passed over, and the sheet \"Two\" is read");
    assert_eq!(ran.json()["board"]["ladders"], json!({ "6": 25 }));
    let list = lines(&["Sing", "Hum"]);
    assert_has(&converted(book("Read me", &steps, &list)).out, "Sing");
    assert_has(&converted(book("Week 1", &["Jump", "Clap"], &list)).out, "Jump");
}

#[test]
fn an_ods_needs_no_mimetype_and_an_xlsx_may_be_in_utf16() {
    let mut bare = parts(&saved("garden.ods"));
    bare.retain(|(name, _)| name != "mimetype");
    let wide = |(name, xml): (String, Vec<u8>)| {
        let xml = format!("\u{feff}{}", String::from_utf8(xml).unwrap().replacen("UTF-8", "UTF-16", 1));
        (name, xml.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>())
    };
    for parts in [bare, parts(&saved("garden.xlsx")).into_iter().map(wide).collect()] {
        assert_eq!(board(zipped(&parts)), board(saved("garden.xlsx")));
    }
}
