//! Imports run one way: between layers, between folders and between files.
//! A module's root is no part of a circle with its own files, since it both
//! holds what they share and puts them together.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::harness::*;

/// Each file's text, by its path from `src`.
type Sources = BTreeMap<String, String>;
type Imports = BTreeMap<String, BTreeSet<String>>;
type Names = Vec<String>;

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn sources(ending: &str) -> Sources {
    let name = |path: &Path| path.strip_prefix(in_project("src")).unwrap().to_string_lossy().replace('\\', "/");
    let files = files_in(&in_project("src")).into_iter().filter(|path| name(path).ends_with(ending));
    files.map(|path| (name(&path), fs::read_to_string(path).unwrap())).collect()
}

/// Each group of files that all lead to one another, as the imports within it.
fn circles(imports: &Imports) -> BTreeSet<Vec<String>> {
    let reach = |start: &String| {
        let (mut seen, mut open) = (BTreeSet::new(), vec![start.clone()]);
        while let Some(file) = open.pop() {
            open.extend(imports.get(&file).into_iter().flatten().filter(|&next| seen.insert(next.clone())).cloned());
        }
        seen
    };
    let reached: Imports = imports.keys().map(|file| (file.clone(), reach(file))).collect();
    let circle = |file: &String| -> Vec<String> {
        let is_in =
            |other: &&String| reached[file].contains(*other) && reached.get(*other).is_some_and(|it| it.contains(file));
        let within =
            |from: &String| imports[from].iter().filter(is_in).map(|to| format!("{from} -> {to}")).collect::<Names>();
        imports.keys().filter(is_in).flat_map(within).collect()
    };
    imports.keys().map(circle).filter(|circle| !circle.is_empty()).collect()
}

fn script_imports(sources: &Sources) -> Imports {
    let of = |(file, text): (&String, &String)| {
        let statements = text.split(";\n").filter(|part| part.lines().any(|line| line.starts_with("import ")));
        let target = |statement: &str| {
            let mut path: Vec<&str> = file.split('/').collect();
            path.pop();
            for step in statement.rsplit('"').nth(1).unwrap().split('/').filter(|&step| step != ".") {
                if step == ".." { path.truncate(path.len() - 1) } else { path.push(step) }
            }
            path.join("/")
        };
        (file.clone(), statements.map(target).collect())
    };
    sources.iter().map(of).collect()
}

struct Module {
    file: String,
    /// What each `use` brings in, under its name here.
    uses: BTreeMap<String, Names>,
    /// Every path in the code, those of `use` too.
    paths: Vec<Names>,
}

impl Module {
    fn parse(file: &str, text: &str) -> Self {
        let lines = text.split("#[cfg(test)]").next().unwrap().lines().map(str::trim);
        let code = lines.filter(|line| !line.starts_with("//")).collect::<Vec<_>>().join("\n");
        let split = |path: &str| -> Names { path.split("::").filter(|&name| name != "self").map(Into::into).collect() };
        let (mut uses, mut paths) = (BTreeMap::new(), Vec::new());
        for statement in code.split(';') {
            let words = statement.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
            let Some((_, tree)) = statement.split_once("use ").filter(|(before, _)| begins_a_use(before)) else {
                paths.extend(words.filter(|word| word.contains("::")).map(split));
                continue;
            };
            for leaf in leaves(tree) {
                let (path, alias) = leaf.split_once(" as ").map_or((&*leaf, None), |(path, alias)| (path, Some(alias)));
                uses.insert(alias.map_or_else(|| split(path).pop().unwrap(), Into::into), split(path));
                paths.push(split(path));
            }
        }
        Self { file: file.to_owned(), uses, paths }
    }
}

fn begins_a_use(before: &str) -> bool {
    matches!(before.rsplit('\n').next(), Some("" | "pub " | "pub(crate) " | "pub(super) "))
}

/// `a::{b, c}` is `a::b` and `a::c`.
fn leaves(tree: &str) -> Names {
    let (mut stems, mut leaves) = (Names::new(), Names::new());
    for part in tree.split_inclusive(['{', ',', '}']) {
        let name = part.trim_end_matches(['{', ',', '}']).trim();
        if part.ends_with('{') {
            stems.push(name.to_owned());
        } else if !name.is_empty() {
            leaves.push(stems.concat() + name);
        }
        stems.truncate(stems.len() - usize::from(part.ends_with('}')));
    }
    leaves
}

/// The module that defines what `path` names in the module `within`, through any re-export.
fn home(modules: &BTreeMap<Names, Module>, within: &[String], path: &[String]) -> Names {
    let [name, rest @ ..] = path else { return within.to_vec() };
    let child = [within, &path[..1]].concat();
    match (name.as_str(), modules[within].uses.get(name)) {
        ("crate", _) => home(modules, &[], rest),
        ("super", _) => home(modules, &within[..within.len() - 1], rest),
        _ if modules.contains_key(&child) => home(modules, &child, rest),
        (_, Some(used)) if used[0] != *name => home(modules, within, &[used, rest].concat()),
        _ => within.to_vec(),
    }
}

fn rust_imports(sources: &Sources) -> Imports {
    let name = |file: &str| -> Names {
        file.trim_end_matches(".rs").split('/').filter(|part| !["mod", "lib"].contains(part)).map(Into::into).collect()
    };
    let modules: BTreeMap<_, _> = sources.iter().map(|(file, text)| (name(file), Module::parse(file, text))).collect();
    let of = |(name, module): (&Names, &Module)| {
        let homes = module.paths.iter().map(|path| home(&modules, name, path));
        (
            module.file.clone(),
            homes.filter(|home| !name.starts_with(home)).map(|home| modules[&home].file.clone()).collect(),
        )
    };
    modules.iter().map(of).collect()
}

#[test]
fn no_files_import_one_another_in_a_circle() {
    for imports in [rust_imports(&sources(".rs")), script_imports(&sources(".js"))] {
        assert!(imports.values().flatten().count() > 100, "the imports were not found");
        let circles = circles(&imports);
        assert!(circles.is_empty(), "{circles:#?}");
    }
}

#[test]
fn a_circle_is_found_through_re_exports_and_paths_in_the_code() {
    let of = |files: &[(&str, &str)]| files.iter().map(|&(file, text)| (file.into(), text.into())).collect::<Sources>();
    let rust = of(&[
        ("lib.rs", "mod a;\nmod b;"),
        ("a/mod.rs", "mod x;\npub use x::{One, Two as Other};"),
        ("a/x.rs", "use crate::b;\nfn f() { b::g() }"),
        ("b.rs", "use crate::a::Other;"),
    ]);
    assert_eq!(Vec::from_iter(circles(&rust_imports(&rust))), [["a/x.rs -> b.rs", "b.rs -> a/x.rs"]]);
    let scripts = of(&[("a/x.js", "import {\n\tg,\n} from \"../b.js\";\n"), ("b.js", "import \"./a/x.js\";\n")]);
    assert_eq!(Vec::from_iter(circles(&script_imports(&scripts))), [["a/x.js -> b.js", "b.js -> a/x.js"]]);
}

/// Lowest first, as `docs/architecture.md` lists them.
const LAYERS: [&str; 18] = [
    "text",
    "json",
    "formula",
    "game",
    "engine",
    "odds",
    "i18n",
    "diagnostic",
    "draw",
    "gamefile",
    "review",
    "page",
    "print",
    "author",
    "check",
    "export",
    "import",
    "cli",
];

/// The imports from a layer into a higher one. The two front ends are level, so neither may use the other.
fn upward(imports: &Imports) -> Vec<String> {
    let layer = |file: &str| file.split(['/', '.']).next().unwrap().to_owned();
    let height = |file: &str| {
        let name = layer(file).replace("editor", "cli");
        LAYERS.iter().position(|&known| known == name).unwrap_or_else(|| panic!("{file} is in no layer"))
    };
    let is_root = |file: &str| ["lib.rs", "main.rs"].contains(&file);
    let pairs = imports.iter().flat_map(|(from, used)| used.iter().map(move |to| (from, to)));
    let between = pairs.filter(|(from, to)| !is_root(from) && !is_root(to) && layer(from) != layer(to));
    between.filter(|(from, to)| height(to) >= height(from)).map(|(from, to)| format!("{from} -> {to}")).collect()
}

/// The imports between folders that lie side by side, at any depth.
fn between_folders(imports: &Imports) -> Imports {
    let mut folders = Imports::new();
    for (from, to) in imports.iter().flat_map(|(from, used)| used.iter().map(move |to| (from, to))) {
        let [from, to] = [from, to].map(|file| Vec::from_iter(file.split('/')));
        let shared = from.iter().zip(&to).take_while(|(one, other)| one == other).count();
        if shared + 1 < from.len().min(to.len()) {
            folders.entry(from[..=shared].join("/")).or_default().insert(to[..=shared].join("/"));
        }
    }
    folders
}

#[test]
fn each_layer_uses_only_those_below_it_and_no_folders_make_a_circle() {
    for imports in [rust_imports(&sources(".rs")), script_imports(&sources(".js"))] {
        assert_eq!(upward(&imports), [""; 0]);
        let circles = circles(&between_folders(&imports));
        assert!(circles.is_empty(), "{circles:#?}");
    }
}

#[test]
fn an_upward_import_and_a_circle_of_folders_are_found() {
    let pairs = [("game/a/x.rs", "game/b/y.rs"), ("game/b/z.rs", "game/a/w.rs"), ("game/v.rs", "page/mod.rs")];
    let imports: Imports = pairs.map(|(from, to)| (from.to_owned(), [to.to_owned()].into())).into();
    assert_eq!(upward(&imports), ["game/v.rs -> page/mod.rs"]);
    assert_eq!(Vec::from_iter(circles(&between_folders(&imports))), [["game/a -> game/b", "game/b -> game/a"]]);
}
