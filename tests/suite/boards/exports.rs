//! What Moodle and Anki export.

use super::*;

/// One grey pixel.
const PNG: &str = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==";

#[track_caller]
fn card(file: &str) -> Value {
    read(file).0["questions"][0].take()
}

fn quiz(questions: &str) -> String {
    let category = r#"<question type="category"><category><text>Garden</text></category></question>"#;
    format!("<?xml version=\"1.0\"?>\n<!-- Exported -->\n<quiz>\n{category}\n{questions}</quiz>")
}

fn question(kind: &str, html: &str, rest: &str) -> String {
    let text = format!(r#"<questiontext format="html"><text><![CDATA[{html}]]></text></questiontext>"#);
    format!("<question type=\"{kind}\">{text}{rest}</question>\n")
}

fn answer(fraction: u32, text: &str, rest: &str) -> String {
    format!(r#"<answer fraction="{fraction}"><text>{text}</text>{rest}</answer>"#)
}

#[test]
fn gift_and_xml_give_the_same_cards() {
    let feedback = "<generalfeedback><text>From nectar.</text></generalfeedback>";
    for (gift, xml, right) in [
        (
            "Who makes <b>honey</b>? {~Wasp =Bee ####From nectar.}",
            question(
                "multichoice",
                "Who makes <b>honey</b>?",
                &(answer(0, "Wasp", "") + &answer(100, "Bee", feedback) + feedback),
            ),
            json!({ "text": "Who makes honey?", "answer": "Bee", "choices": ["Wasp", "Bee"], "explanation": "From nectar." }),
        ),
        (
            "Pi? {#3.13..3.15}",
            question("numerical", "Pi?", &answer(100, "3.14", "<tolerance>0.01</tolerance>")),
            json!({ "text": "Pi?", "answer": "3.14", "within": 0.01 }),
        ),
        (
            r"[html]<p>Less?</p>{=a<b =2\\*3 =%50%a}",
            question("shortanswer", "<p>Less?</p>", &(answer(100, "a&lt;b", "") + &answer(100, r"2\*3", ""))),
            json!({ "text": "Less?", "answer": "a<b", "also": ["2*3"] }),
        ),
        (
            "Snow is warm. {F}",
            question("truefalse", "Snow is warm.", &(answer(100, "false", "") + &answer(0, "true", ""))),
            json!({ "text": "Snow is warm.", "answer": "False", "choices": ["True", "False"] }),
        ),
    ] {
        assert_eq!(card(gift), right);
        assert_eq!(card(&quiz(&xml)), right);
    }
}

#[test]
fn xml_keeps_case_order_and_units() {
    let cobalt = question("shortanswer", "Cobalt?", &(answer(100, "Co", "") + "<usecase>1</usecase>"));
    assert_eq!(card(&quiz(&cobalt))["exact"], true);
    let choices = answer(100, "One", "") + &answer(0, "Two", "") + "<shuffleanswers>false</shuffleanswers>";
    assert_eq!(card(&quiz(&question("multichoice", "First?", &choices)))["shuffle"], false);
    let units = "<units><unit><unit_name>cm</unit_name></unit></units><unitgradingtype>1</unitgradingtype>";
    assert_eq!(card(&quiz(&question("numerical", "How long?", &(answer(100, "4", "") + units))))["answer"], "4 cm");
}

#[test]
fn xml_brings_its_pictures_even_past_a_mebibyte() {
    let file = |name, content: &str| format!(r#"<file name="{name}" path="/" encoding="base64">{content}</file>"#);
    let files = file("unused.png", &"A".repeat(2 << 20)) + &file("a dot.png", PNG) + "</questiontext>";
    let asked = question("shortanswer", r#"What?<img src="@@PLUGINFILE@@/a%20dot.png">"#, &answer(100, "Dot", ""));
    let card = card(&quiz(&edited(&asked, "</questiontext>", &files)));
    assert_has(card["picture"].as_str().unwrap(), "data:image/png;base64,");
}

#[test]
fn xml_that_is_cut_off_is_refused() {
    let whole = quiz(&question("shortanswer", "One?", &answer(100, "x", "")));
    assert_has(&refusal(whole.trim_end_matches("</quiz>")), "damaged or cut off");
}

#[test]
fn a_question_reads_as_it_was_shown() {
    for (written, shown) in [
        (r"What is \\(\\frac\{1\}\{2\}\\)?", r"What is \(\frac{1}{2}\)?"),
        (r"Is $$\frac{1}{2} \neq x$$?", r"Is $$\frac{1}{2} \neq x$$?"),
        (r"Is $$\sqrt\{4\} \neq x$$?", r"Is $$\sqrt{4} \neq x$$?"),
        (r"[html]<p>Is \(a<b\) or \(b>a\)?</p>", r"Is \(a<b\) or \(b>a\)?"),
        ("What does <p> do?", "What does <p> do?"),
        ("[plain]What is <b>x</b>?", "What is <b>x</b>?"),
        ("2<sup><span>3</span></sup>&nbsp;is?", "2³ is?"),
        ("<h3>Look</h3>Sum<table><tr><td>1</td><td>2</td></tr></table>now", "Look\nSum\n1 | 2\nnow"),
        ("Which?<ol><li>Oak</li><li>Ash</li></ol>", "Which?\n1. Oak\n2. Ash"),
    ] {
        assert_eq!(card(&format!("{written} {{=x}}")), json!({ "text": shown, "answer": "x" }));
    }
    assert_eq!(card("Cost? {=$5 ~$6\n\n~$$x=7$$}")["choices"], json!(["$5", "$6", "$$x=7$$"]));
}

#[test]
fn an_anki_gap_keeps_its_hint_and_its_back() {
    let right = json!({ "text": "Half is _____ (TeX).", "answer": r"\frac{1}{2}", "explanation": "One of two" });
    assert_eq!(card("#html:true\nHalf is {{c1::\\frac{1}{2}::TeX}}.\tOne of two"), right);
}

#[test]
fn what_cannot_be_played_is_left_out_with_its_cause() {
    let gift = |other: &str| format!("One? {{=x}}\n\n{other}");
    let anki = |other: &str| format!("#html:true\nOne?\tx\n{other}");
    let xml = |other: String| quiz(&(question("shortanswer", "One?", &answer(100, "x", "")) + &other));
    for (file, cause) in [
        (gift("Two? {=tad*}"), "stands for any text"),
        (gift("Two? {#=1:1 =5:2}"), "same tolerance"),
        (gift(r#"Two? {=<img src\="a.png"> ~b}"#), "no other pictures"),
        (gift(&format!("{}? {{=x}}", "long ".repeat(999))), "at most"),
        (xml(question("cloze", "Two {1:SA:=x}", "")), "of a kind"),
        (xml(question("shortanswer", "Hear <audio></audio>", &answer(100, "x", ""))), "no other pictures"),
        (anki("{{c1::Bees {{c2::hum}}}}."), "of a kind"),
        (anki("{{c1::image-occlusion:rect:left=.1}}\t<img src=a.png>"), "of a kind"),
        (anki("Two?\t<img src=a.png>"), "no other pictures"),
    ] {
        let game = converted(&file).says("is left out").says(cause).json();
        assert_eq!(game["questions"], json!([{ "text": "One?", "answer": "x" }]), "{file}");
    }
}
