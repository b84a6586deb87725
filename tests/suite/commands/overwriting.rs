#![cfg(unix)]

use crate::harness::*;

fn with_a_page() -> (Folder, String) {
    let folder = Folder::new();
    folder.run("init").exits(0);
    folder.run("build -o page.html").exits(0);
    let page = folder.read("page.html");
    (folder, page)
}

#[test]
fn the_old_page_outlives_a_bad_game_a_warning_a_failed_write_and_a_kill() {
    let (folder, page) = with_a_page();
    folder.run("build -o page.html --set board.rows=0").exits(2);
    folder.run("build -o page.html --strict --set board.ladders.3=13").exits(1);
    // A limit on file size fails the write halfway, as a full disk does; unless ignored, it kills.
    let limited = "ulimit -f 8; snakes build -o page.html --set title=New";
    folder.shell(&format!("trap '' XFSZ; {limited}")).exits(2).says("cannot write page.html");
    assert_eq!(folder.shell("ls -A").out, "page.html\nsnakes.json\n");
    assert_ne!(folder.shell(limited).status, Some(0));
    assert_eq!(folder.read("page.html"), page);
}

#[test]
fn nothing_replaces_what_it_reads_by_any_path() {
    let (folder, page) = with_a_page();
    let game = folder.read("snakes.json");
    folder.shell("ln -s snakes.json soft && ln snakes.json hard && mkdir sub && ln -s .. sub/up").exits(0);
    for command in [
        "build -o snakes.json",
        "build -o ./sub/../snakes.json",
        "build -o not-yet/../snakes.json",
        "build -o sub/up/snakes.json",
        "build -o soft",
        "build soft -o hard",
        "build - -o snakes.json < snakes.json",
        "build --preset classic -o snakes.json",
        "export svg -o snakes.json",
        "export iframe -o snakes.json",
        "build page.html -o page.html",
        "extract page.html -o page.html --force",
        "build -o snakes.json --force",
    ] {
        folder.shell(&format!("snakes {command}")).exits(2).says("is not replaced");
    }
    assert_eq!((folder.read("snakes.json"), folder.read("page.html")), (game, page));
}

#[test]
fn a_game_file_in_mid_edit_is_not_replaced_and_a_page_is_not_offered_up() {
    let (folder, _) = with_a_page();
    folder.write("draft.json", "{ \"board\": ");
    folder.run("build -o draft.json").exits(2).says("is not replaced");
    assert_eq!(folder.read("draft.json"), "{ \"board\": ");
    folder.run("init page.html").exits(2).says("snakes extract");
}

#[test]
fn init_and_extract_replace_a_file_only_by_force() {
    let (folder, _) = with_a_page();
    for command in ["init mine.json", "extract page.html -o mine.json"] {
        folder.write("mine.json", "my notes");
        folder.run(command).exits(2).says("--force");
        folder.run(&edited(command, "mine.json", "not-yet/../mine.json")).exits(2).says("--force");
        assert_eq!(folder.read("mine.json"), "my notes");
        folder.run(&format!("{command} --force")).exits(0);
        assert_eq!(folder.read("mine.json"), folder.read("snakes.json"));
    }
}

/// Each command that writes a kind of its own.
const WRITERS: [&str; 7] =
    ["build", "export svg", "export iframe", "export worksheet", "export scorm", "export poster", "export matrix"];

#[test]
fn what_is_not_the_commands_own_is_kept_and_no_copy_replaces_another() {
    let folder = Folder::new();
    let works =
        ["<h1>my course</h1>", "{ \"board\": // a typo", "from,to\n3,11\n11,2\n", "PK\u{3}\u{4}notes", "<svg/>"];
    let mut kept = Vec::new();
    for (command, work) in WRITERS.into_iter().flat_map(|command| works.map(|work| (command, work))) {
        folder.write("mine.docx", work);
        let copy = format!("mine.kept-{}.docx", kept.len() + 1);
        folder.run(&format!("{command} -o mine.docx")).exits(0).says(&format!("Kept the old mine.docx as {copy}"));
        assert_ne!(std::fs::read(folder.path("mine.docx")).unwrap(), work.as_bytes());
        kept.push((copy, work));
    }
    kept.iter().for_each(|(copy, work)| assert_eq!(folder.read(copy), *work));
}

#[test]
fn a_command_replaces_its_own_kind_and_keeps_every_other() {
    let made = |command: &str| Folder::new().command(&format!("{command} -o -")).output().unwrap().stdout;
    for (earlier, bytes) in WRITERS.map(|command| (command, made(&format!("{command} --set title=Earlier")))) {
        for command in WRITERS {
            let folder = Folder::with("it", &bytes);
            folder.run(&format!("{command} -o it")).exits(0);
            // A snippet has no checksum, and it shows the title.
            let is_replaced = command == earlier && command != "export iframe";
            let names: &[&str] = if is_replaced { &["it"] } else { &["it", "it.kept-1"] };
            assert_eq!(folder.names_in(""), names, "{command} after {earlier}");
        }
    }
}

#[test]
fn a_package_that_was_added_to_is_kept() {
    let folder = Folder::new();
    folder.run("export scorm -o course.zip").exits(0);
    let mut parts = crate::boards::parts(&std::fs::read(folder.path("course.zip")).unwrap());
    parts.push(("notes.txt".to_owned(), b"mine".to_vec()));
    folder.write("course.zip", crate::boards::zipped(&parts));
    folder.run("export scorm -o course.zip").exits(0).says("as course.kept-1.zip");
}

#[test]
fn a_chosen_folder_is_as_safe_as_the_usual_one() {
    let folder = Folder::new();
    folder.run("build --preset chutes -o site/snakes.html").exits(0);
    folder.run("build -o site/").exits(0).says("as site/snakes.kept-1.html, because it held another game");
}

#[test]
fn no_copy_is_left_by_force_or_of_nothing_or_of_an_earlier_build() {
    let folder = Folder::with("forced.html", "<h1>my course</h1>");
    folder.write("empty.html", "");
    for command in [
        "build -o forced.html --force",
        "build -o empty.html",
        "build",
        "build",
        "build --set title=Mine",
        "init",
        "build",
        "build --set title=Other",
        "export worksheet --part key -o output/half.html",
        "export worksheet --part questions -o output/half.html",
        "export worksheet -o output/half.html",
        "export matrix",
        "export matrix",
    ] {
        folder.run(command).exits(0);
    }
    assert_eq!(folder.names_in(""), ["empty.html", "forced.html", "output", "snakes.json"]);
    assert_eq!(folder.names_in("output"), ["half.html", "snakes-matrix.csv", "snakes.html"]);
}

#[test]
fn an_output_that_was_edited_by_hand_is_kept_but_not_for_its_line_ends() {
    for (command, old, new) in [
        ("build", "</h1>", "</h1><p>Due on Friday</p>"),
        ("build", "<style>", "<style>h1{color:red}"),
        ("export worksheet", "Date", "Class"),
        ("export poster", "</html>", "<!-- for 5A --></html>"),
        ("export cards --preset quiz", "</main>", "<p>One more</p></main>"),
        ("export svg", ">19<", ">?<"),
        ("export iframe", "720", "500"),
    ] {
        let (folder, command) = (Folder::new(), format!("{command} -o it"));
        folder.run(&command).exits(0);
        let written = folder.read("it");
        folder.write("it", written.replace('\n', "\r\n"));
        folder.run(&format!("{command} --set board.snakes.22=2")).exits(0);
        assert_eq!(folder.names_in(""), ["it"], "{command}");
        folder.write("it", edited(&written, old, new));
        folder.run(&command).exits(0).says("Kept the old it");
        assert_eq!(folder.read("it.kept-1"), edited(&written, old, new));
    }
}

#[test]
fn another_game_has_both_another_title_and_another_board_and_is_kept() {
    for command in ["build -o it", "export scorm -o it"] {
        let folder = Folder::new();
        for change in ["", "--set title=Mine", "--set title=Mine --set board.snakes.22=2"] {
            folder.run(&format!("{command} {change}")).exits(0);
        }
        assert_eq!(folder.names_in(""), ["it"]);
        folder.run(command).exits(0).says("as it.kept-1, because it held another game");
    }
}

#[test]
fn a_file_with_no_checksum_is_kept() {
    let page = std::fs::read_to_string(in_project("tests/fixtures/format-1.html")).unwrap();
    let folder = Folder::with("it.html", &page);
    folder.run_with_input("build - -o it.html", &page).exits(0).says("it has no checksum");
    assert_eq!(folder.read("it.kept-1.html"), page);
    for (kind, old, new) in [("matrix", "0.16", "0.26"), ("iframe", "title=\"", "title=\"Our ")] {
        let command = format!("export {kind} -o {kind}");
        folder.run(&command).exits(0);
        folder.write(kind, folder.read(kind).replacen(old, new, 1));
        folder.run(&command).exits(0).says("it has no checksum");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn repair_leaves_a_save_that_was_made_while_it_ran() {
    use std::io::{Read, Write};
    let folder = Folder::with("snakes.json", preset("lesson").to_string());
    // With its messages' pipe full, it stops between reading the file and writing it.
    let (mut messages, mut pipe) = std::io::pipe().unwrap();
    pipe.write_all(&[b' '; 1 << 16]).unwrap();
    let mut repair = folder.command("repair --write --force --set board.ladders.3=13").stderr(pipe).spawn().unwrap();
    let is_asleep = || std::fs::read_to_string(format!("/proc/{}/stat", repair.id())).unwrap().contains("(snakes) S");
    let mut looks =
        (0..6000).inspect(|_| std::thread::sleep(std::time::Duration::from_millis(10))).filter(|_| is_asleep());
    looks.nth(30).expect("it never waited");
    folder.write("snakes.json", "my newer work");
    let mut said = String::new();
    messages.read_to_string(&mut said).unwrap();
    assert_has(said.trim(), "was saved while it was being repaired");
    assert_eq!(repair.wait().unwrap().code(), Some(2));
    assert_eq!((folder.read("snakes.json"), folder.names_in("").len()), ("my newer work".to_owned(), 1));
}

#[test]
fn a_name_that_promises_another_format_is_refused_or_warned_of() {
    let folder = Folder::new();
    for command in ["build -o p.png", "export poster -o p.JPG", "export svg -o p.png", "init p.png", "build -o p.pdf"] {
        folder.run(command).exits(2).says("snakes writes no");
    }
    assert!(folder.names_in("").is_empty());
    folder.run("build -o p.svg").exits(0).says("writes HTML").says("ends in .html");
    assert!(!folder.run("export svg -o q.SVG").exits(0).err.contains("warning"));
}

#[test]
fn a_preset_does_not_destroy_another_game_in_its_usual_place() {
    let folder = Folder::new();
    for (command, page) in [("build", "snakes"), ("build --preset classic", "classic")] {
        folder.run(&format!("build --preset chutes --set title=Mine -o output/{page}.html")).exits(0);
        let mine = folder.read(&format!("output/{page}.html"));
        folder.run(command).exits(0).says(&format!("as output/{page}.kept-1.html, because it held another game"));
        assert_eq!(folder.read(&format!("output/{page}.kept-1.html")), mine);
    }
}

#[test]
fn a_failed_write_leaves_somebodys_file_and_no_copy() {
    let folder = Folder::with("course.html", "<h1>my course</h1>");
    folder.shell("trap '' XFSZ; ulimit -f 8; snakes build -o course.html").exits(2);
    assert_eq!(folder.names_in(""), ["course.html"]);
    assert_eq!(folder.read("course.html"), "<h1>my course</h1>");
}

#[test]
fn a_name_that_ends_in_a_slash_is_a_folder() {
    let (folder, _) = with_a_page();
    for command in ["build -o new/", "export svg -o new/.", "init new/"] {
        folder.run(command).exits(0);
    }
    assert_eq!(folder.names_in("new"), ["snakes.html", "snakes.json", "snakes.svg"]);
    folder.run("extract page.html -o other/").exits(2).says("name of a folder");
    folder.run("build page.html -o other/").exits(2).says("needs a name");
    assert!(!folder.path("other").exists());
}

#[test]
fn a_read_only_file_is_replaced_only_by_force() {
    let (folder, page) = with_a_page();
    folder.shell("chmod a-w page.html && snakes build -o page.html --set title=New").exits(2).says("read-only");
    assert_eq!(folder.read("page.html"), page);
    folder.run("build -o page.html --set title=New --force").exits(0);
    assert_has(&folder.read("page.html"), "<title>New");
}

#[test]
fn a_link_to_nothing_makes_its_target_as_a_plain_file() {
    let folder = Folder::new();
    let links = "mkdir sub && ln -s ../site/page.html sub/next && ln -s sub/next link";
    folder.shell(&format!("{links} && umask 022 && snakes build -o link && test -L link -a -L sub/next")).exits(0);
    folder.shell("ls -l site/page.html").prints("-rw-r--r--");
    folder.shell("ln -s loop loop && snakes build -o loop").exits(2).says("cannot write loop");
}

#[test]
fn a_copy_is_kept_beside_the_file_that_a_link_leads_to() {
    let folder = Folder::new();
    let linked = "mkdir site && echo mine > site/a.html && chmod 600 site/a.html && ln -s site/a.html link";
    folder.shell(&format!("{linked} && snakes build -o link")).exits(0).says("site/a.kept-1.html");
    assert_eq!(folder.read("site/a.kept-1.html"), "mine\n");
    folder.shell("ls -l site/a.kept-1.html").prints("-rw-------");
}

#[test]
fn no_command_writes_over_the_table_that_it_reads() {
    let table = "from,to\n3,11\n14,6\n";
    let folder = Folder::with("board.csv", table);
    for command in ["build", "export matrix", "convert", "repair", "design --turns 30"] {
        folder.run(&format!("{command} board.csv -o ./board.csv --force")).exits(2).says("is not replaced");
    }
    folder.run("repair board.csv --write").exits(2);
    assert_eq!(folder.read("board.csv"), table);
}

#[test]
fn a_link_is_written_through() {
    let (folder, _) = with_a_page();
    folder
        .shell("ln -s page.html link.html && snakes build -o link.html --set title=New && test -L link.html")
        .exits(0);
    assert_has(&folder.read("page.html"), "<title>New");
}

#[test]
fn a_closed_pipe_is_no_fault() {
    let folder = Folder::new();
    for command in ["build --preset chutes -o -", "analyze --preset chutes --json", "completions bash", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran: Ran = folder.command(command).stdout(writer).output().unwrap().into();
        assert_eq!(ran.exits(0).err, "");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn endless_input_is_refused_in_bounded_memory() {
    let folder = Folder::new();
    let within = |megabytes: usize, input: &str| {
        folder.shell(&format!("{input} | (ulimit -d {}; snakes trace -)", megabytes * 1024))
    };
    within(100, "yes").exits(2).says("larger than 1 MiB");
    within(100, "yes '<p>'").exits(2).says("larger than 64 MiB");
    within(100, "yes '<div>' | head -n 1000000").exits(2).says("too deep");
    within(100, "yes '<p>x</p>' | head -n 5000000").exits(2).says("too many elements");
    within(100, "yes '[' | head -n 400000").exits(2).says("32 levels");
    within(100, "(echo '{\"players\":['; yes '[0],' | tr -d '\\n' | head -c 490000; echo ']}')")
        .exits(2)
        .says("1 to 8 players");
}
