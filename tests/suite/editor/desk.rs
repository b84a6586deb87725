//! The editor, open in a browser, with a folder for its downloads.

use std::ops::Deref;
use std::time::{Duration, Instant};

use headless_chrome::protocol::cdp::{Input, Page};
use serde_json::{Value, from_value, json};

use crate::harness::{Folder, Visit, in_project};

pub struct Desk {
    visit: Visit,
    pub folder: Folder,
}

pub fn square(number: usize) -> String {
    format!("#canvas [data-square='{number}']")
}

pub fn source() -> String {
    let path = std::env::var_os("SNAKES_EDITOR").map_or_else(|| in_project("output/editor.html"), Into::into);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

impl Desk {
    /// As an English browser first opens it.
    pub fn new() -> Self {
        Self::after("")
    }

    /// The same, once `script` has made the browser a different one.
    pub fn after(script: &str) -> Self {
        let (mut visit, folder) = (Visit::blank(), Folder::new());
        let english = "Object.defineProperty(navigator, 'languages', { value: ['en-GB'], configurable: true });";
        let mortal = "addEventListener('beforeunload', (event) => window.crashed && event.stopImmediatePropagation());";
        let before = json!({ "source": format!("if (window === top) {{ {english} {mortal} {script} }}") });
        visit.tab.call_method(from_value::<Page::AddScriptToEvaluateOnNewDocument>(before).unwrap()).unwrap();
        let downloads = json!({ "behavior": "allow", "downloadPath": folder.path("") });
        visit.tab.call_method(from_value::<Page::SetDownloadBehavior>(downloads).unwrap()).unwrap();
        visit.open(&source());
        let desk = Self { visit, folder };
        desk.run("");
        desk
    }

    pub fn with(game: &Value) -> Self {
        let desk = Self::new();
        desk.open("game.json", game.to_string());
        desk
    }

    /// Runs a script with the helpers of `desk.js` in scope. The views have caught up before and after.
    #[track_caller]
    pub fn run(&self, body: &str) -> Value {
        let helpers = include_str!("desk.js").replace("export ", "");
        let result = format!("const result = await (async () => {{ {body} }})();");
        self.visit.eval(&format!("{{ {helpers} await settled(); {result} await settled(); return result }}"))
    }

    #[track_caller]
    pub fn read(&self, expression: &str) -> String {
        self.run(&format!("return `${{{expression}}}`")).as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        self.read(&format!("one({selector:?}).innerText"))
    }

    #[track_caller]
    pub fn value(&self, selector: &str) -> String {
        self.read(&format!("one({selector:?}).value"))
    }

    /// Such as `3-11 14-6`.
    pub fn connections(&self) -> String {
        self.read("drawnConnections()")
    }

    /// A real click.
    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.run("");
        self.visit.click(selector);
    }

    /// With a real mouse, from one square to another.
    pub fn drag(&self, from: usize, to: usize) {
        let ends = self.run(&format!("return [middle(one({:?})), middle(one({:?}))]", square(from), square(to)));
        for (kind, at) in [("mousePressed", &ends[0]), ("mouseMoved", &ends[1]), ("mouseReleased", &ends[1])] {
            let event = json!({ "type": kind, "x": at[0], "y": at[1], "button": "left", "clickCount": 1 });
            self.tab.call_method(from_value::<Input::DispatchMouseEvent>(event).unwrap()).unwrap();
        }
    }

    /// With real keys, over what the field held.
    pub fn type_into(&self, selector: &str, text: &str) {
        self.run(&format!("one({selector:?}).focus(); one({selector:?}).select()"));
        self.tab.type_str(text).unwrap();
    }

    /// As a dead key or an input method does, wherever the focus is.
    pub fn compose(&self, composing: &str, composed: &str) {
        self.run("");
        let begun = json!({ "text": composing, "selectionStart": 1, "selectionEnd": 1 });
        self.tab.call_method(from_value::<Input::ImeSetComposition>(begun).unwrap()).unwrap();
        self.tab.call_method(Input::InsertText { text: composed.to_owned() }).unwrap();
        self.run("");
    }

    #[track_caller]
    pub fn enter(&self, selector: &str, value: &str) {
        self.run(&format!("enter({selector:?}, {})", json!(value)));
    }

    pub fn open(&self, name: &str, content: impl AsRef<[u8]>) {
        self.run(&format!("await openFile({name:?}, {:?})", content.as_ref()));
    }

    pub fn start_from(&self, preset: &str) {
        self.run(&format!("one('#new').click(); await settled(); one('[data-preset={preset}]').click()"));
    }

    /// What an export's button gives, if anything.
    pub fn export(&self, kind: &str) -> Option<Vec<u8>> {
        let offered = self.run(&format!("return offeredBy('[data-export={kind}]')"));
        offered.as_str().map(|bytes| bytes.chars().map(|byte| byte as u8).collect())
    }

    pub fn game(&self) -> Value {
        serde_json::from_slice(&self.export("game").unwrap()).unwrap()
    }

    /// Waits for a real download.
    #[track_caller]
    pub fn downloaded(&self, name: &str) -> String {
        let began = Instant::now();
        while self.folder.path(name).metadata().map_or(true, |file| file.len() == 0) {
            assert!(began.elapsed() < Duration::from_secs(60), "{name} was not downloaded");
            std::thread::sleep(Duration::from_millis(20));
        }
        self.folder.read(name)
    }

    /// Loads the editor again, with no chance for it to ask or to act.
    pub fn crash(&self) {
        self.run("window.crashed = true");
        self.visit.follow("");
    }
}

impl Deref for Desk {
    type Target = Visit;

    fn deref(&self) -> &Visit {
        &self.visit
    }
}

impl Drop for Desk {
    /// Its workers and its pictures come from the file itself.
    fn drop(&mut self) {
        let mut complaints = self.visit.take_complaints();
        complaints.retain(|said| !said.starts_with("a request for blob:") && !said.starts_with("a request for data:"));
        assert!(std::thread::panicking() || complaints.is_empty(), "{complaints:#?}");
    }
}
