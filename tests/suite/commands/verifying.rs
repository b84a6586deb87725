use snakes::Game;

use crate::harness::*;

const GENERATOR: &str = concat!("snakes ", env!("CARGO_PKG_VERSION"));

fn full_page() -> String {
    Folder::new().run("build --set page.live=true --set page.odds=true -o -").exits(0).out
}

fn first_release() -> String {
    std::fs::read_to_string(in_project("tests/fixtures/format-1.html")).unwrap()
}

fn verified(page: &str) -> Ran {
    Folder::with("page.html", page).run("verify page.html")
}

/// `page` with the first `old` after `landmark` replaced.
#[track_caller]
fn edited_after(page: &str, landmark: &str, old: &str, new: &str) -> String {
    let (before, after) = page.split_at(page.find(landmark).expect(landmark));
    before.to_owned() + &edited(after, old, new)
}

#[test]
fn any_change_to_what_a_reader_sees_is_found_and_placed() {
    let page = full_page();
    verified(&page).exits(0).prints("in all its text, tables, drawings, style, script and data");
    for (landmark, old, new, finding) in [
        ("data-connection=\"3-11\"", "d=\"M", "d=\"M1", "drawing: the board, the connection 3-11: a shape was redrawn"),
        (
            "<body",
            "data-connection=\"22-12\"",
            "data-connection=\"22-12\" opacity=\"0\"",
            "22-12: <g> was given opacity",
        ),
        ("data-token=\"B\"", ">B<", ">Z<", "the token of B: the text is \"Z\", but should be \"B\""),
        ("<body", ">19</text>", ">91</text>", "the text is \"91\", but should be \"19\""),
        ("data-transcript=", ">From<", ">Final<", "table: scenario \"main\", the headings: the text is \"Final\""),
        ("data-transcript=", ">17</td>", ">18</td>", "table: scenario \"main\", row 5: the cell under"),
        ("id=\"rules\"", "<td>22</td><td>12<", "<td>22</td><td>13<", "table: the rules, the snakes, row 2"),
        ("id=\"rules\"", "<h2", "<p>Good luck!</p><h2", "text: the rules: <p> with \"Good luck!\" was added"),
        ("id=\"odds\"", "12.84", "11.84", "text: the odds: the text is \"11.84\", but should be \"12.84\""),
        ("id=\"odds\"", "B wins 4", "B wins 5", "B wins 5"),
        ("class=\"bars\"", "V", "V1", "drawing: the odds, a chart: a shape was redrawn"),
        ("id=\"odds\"", ">3.22<", ">9.22<", "the heat map: the text is \"9.22\", but should be \"3.22\""),
        ("<style", "\n", "\n[data-connection]{display:none}", "style: the text is \"[data-connection]{display:none}"),
        ("<script>", "\n", "\nalert(1);", "script: the text is \"alert(1);"),
        ("id=\"game\"", "\"22\":12", "\"22\":13", "embedded data: the game was changed"),
        ("id=\"game\"", "\"22\":12", "\"22\":99", "embedded data: the game is not valid"),
        (
            "id=\"play\"",
            "\"to\":17",
            "\"to\":18",
            "the list of moves: scenarios[0].moves[4].to is 18, but should be 17",
        ),
        ("<body", "id=\"play\"", "id=\"gone\"", "embedded data: the list of moves is missing"),
        ("<body", "</script></body></html>", "", "file: the page is cut off"),
    ] {
        verified(&edited_after(&page, landmark, old, new)).exits(1).prints(finding);
    }
}

#[test]
fn what_is_dropped_is_named_once() {
    let page = Game::preset("lesson").unwrap().page().unwrap();
    let start = page.find("<tr><td>22</td>").unwrap();
    let end = start + page[start..].find("</tr>").unwrap();
    let faults = snakes::verify([&page[..start], &page[end..]].concat().as_bytes()).unwrap();
    assert_eq!(faults, ["table: the rules, the snakes: <tr> with \"22 12\" is missing"]);
}

#[test]
fn what_would_be_fetched_is_found_in_a_page_of_any_version() {
    for page in [full_page(), first_release()] {
        for (old, new, finding) in [
            ("</h1>", "</h1><img src=\"https://example.org/a.png\">", "<img> refers to \"https://example.org/a.png\""),
            ("</h1>", "</h1><noscript><link rel=stylesheet href=a.css></noscript>", "<link>"),
            ("</h1>", "</h1><svg><image xlink:href=\"a.png\"/></svg>", "<image>"),
            ("<h1", "<h1 style=\"background: URL(a.png)\"", "<h1>"),
            ("<style>", "<style>@import 'a.css';", "<style>"),
            ("<title>", "<meta http-equiv=refresh content='0;url=a.html'><title>", "<meta>"),
            ("default-src 'none'", "default-src *", "the content security policy"),
        ] {
            verified(&edited(&page, old, new)).exits(1).prints(&format!("outside resource: {finding}"));
        }
    }
}

#[test]
fn what_mail_or_a_browser_does_in_saving_is_no_change() {
    let page = full_page();
    let charset = "<meta http-equiv=\"Content-Type\" content=\"text/html; charset=UTF-8\">";
    let saved = edited(&page, "<meta charset=\"utf-8\">", charset).replace("<!--\n-->", "").replace("<td", "\n  <td");
    let saved = format!("<!-- saved from url=(0014)about:internet -->\n{saved}").replace('\n', "\r\n");
    assert!(!verified(&saved).exits(0).out.contains("Not checked"));
}

#[test]
fn what_play_changes_is_excused_only_in_a_page_saved_after_play_and_is_not_vouched_for() {
    let lit = edited(&full_page(), "data-connection=\"3-11\"", "data-connection=\"3-11\" class=\"lit\"");
    verified(&lit).exits(1).prints("the connection 3-11");
    let played = edited(&lit, "<body", "<body class=\"playing\"");
    verified(&played).exits(0).prints("Not checked: the panel, the tokens");
    verified(&edited(&played, "id=\"rules\"", "id=\"rules\" data-played")).exits(1).prints("the rules");
    verified(&edited(&played, ">19</text>", ">91</text>")).exits(1).prints("should be \"19\"");
}

#[test]
fn a_page_of_the_first_release_is_checked_by_the_checksums_of_its_data() {
    let page = first_release();
    verified(&page).exits(0).prints("Not checked: its text, tables, drawings, style and script, because version 0.1.0");
    for (old, new, finding) in [
        ("\"chain\":true", "\"chain\":false", "embedded data: the game was changed"),
        ("\"to\":21", "\"to\":22", "embedded data: the list of moves was changed"),
        ("</html>", "", "file: the page is cut off"),
        ("snakes 0.1.0", "snakes 0.3.0", "file: the page has lost its checksum"),
    ] {
        verified(&edited(&page, old, new)).exits(1).prints(finding);
    }
}

/// Version 0.3.0 built it, in Mexican Spanish, and kept metadata in its picture that is stripped today.
#[test]
fn a_sealed_page_of_an_earlier_release_passes_untouched_and_fails_with_any_change() {
    let page = std::fs::read_to_string(in_project("tests/fixtures/page-0.3.0.html")).unwrap();
    for saved in [page.clone(), page.replace('\n', "\r\n"), format!("\u{feff}{page}\n")] {
        verified(&saved).exits(0).prints("Not checked: whether what it shows agrees with its game");
    }
    for (old, new, finding) in [
        ("</h1>", "!</h1>", "file: the page no longer matches its checksum"),
        ("</style>", "h1{color:red}</style>", "file: the page no longer matches its checksum"),
        ("name=\"seal\"", "name=\"gone\"", "file: the page has lost its checksum"),
        ("base64,", "base64,AAAA", "embedded data: a picture was changed"),
    ] {
        verified(&edited(&page, old, new)).exits(1).prints(finding);
    }
}

#[test]
fn a_page_of_another_build_of_this_version_is_checked_by_its_checksums() {
    let restyled = edited(&full_page(), "</style>", "h1{color:red}</style>");
    verified(&restyled).exits(1).prints("style: ");
    let other_build = resealed(&restyled);
    verified(&other_build).exits(0).prints("because another build of version");
    verified(&edited(&other_build, "color:red", "color:tan")).exits(1).prints("no longer matches its checksum");
    verified(&resealed(&edited(&restyled, GENERATOR, "snakes 9.0.0"))).exits(0).prints("version 9.0.0 built it");
}

/// The page with the seal that a build which wrote it would have given it.
fn resealed(page: &str) -> String {
    let (head, rest) = page.split_once("\n<meta name=\"seal\" content=\"").unwrap();
    let tail = rest.split_once("\">").unwrap().1;
    let fnv = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let checksum = [head, tail].concat().trim_end().bytes().fold(0x811c_9dc5, fnv);
    format!("{head}\n<meta name=\"seal\" content=\"{checksum:08x}\">{tail}")
}

#[test]
fn the_play_with_no_script_is_checked() {
    let page = Folder::new().run("build -o -").exits(0).out;
    verified(&edited_after(&page, "#at3:checked~*{", ",0,0,0.96,", ",0,0,0.96,9")).exits(1).prints("style: ");
    verified(&edited(&page, "for=\"at2\" data-plain=\"roll\"", "for=\"at3\" data-plain=\"roll\"")).exits(1);
    verified(&edited_after(&page, "id=\"say1\"", "rolled 3", "rolled 4")).exits(1).prints("A rolled 3");
}

#[test]
fn markup_that_would_keep_the_parser_busy_is_refused() {
    let many = |count: usize, each: &dyn Fn(usize) -> String| (0..count).map(each).collect::<String>();
    let attributes = |count| many(count, &|index| format!(" a{index}"));
    let unclosed = many(150, &|index| format!("<b id={index}{}>", attributes(90)));
    for (markup, why) in [
        (format!("<p{}>", attributes(400_000)), "too many attributes"),
        (format!("<script>'<a b=\"'</script></p{}>", attributes(400_000)), "too many attributes"),
        (many(100_000, &|index| format!("<html a{}>", index % 1000)), "too many elements"),
        ("<table><object></table>".repeat(100_000), "too many elements"),
        (many(100_000, &|index| format!("<br attribute{index}>")), "too many kinds"),
        (format!("<p class='{}'>", attributes(100_000)), "too many kinds"),
        ("<div></body><!---->".repeat(100_000), "too deep"),
        (format!("<p>{unclosed}{}", "<p>x".repeat(100_000)), "too deep"),
        (format!("{unclosed}{}", "<b></b>".repeat(100_000)), "too deep"),
    ] {
        verified(&markup).exits(2).says(why);
    }
}
