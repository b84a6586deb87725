//! A page open in a real browser, over `file://`. A console error or a request fails the test.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use headless_chrome::browser::tab::point::Point;
use headless_chrome::protocol::cdp::types::Event;
use headless_chrome::{Browser, LaunchOptions, Tab};
use serde_json::{Value, json};
use snakes::{ConnectionKind, Move, Trace};

use super::{Folder, in_project};

/// Far longer than anything takes, even on a busy machine.
const PATIENCE: Duration = Duration::from_secs(120);

/// Chromium loads pages of its own for each window, which cost more than most tests do.
const NO_IDLE_PAGES: &str = "--disable-features=TranslateUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,\
    InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess";

pub struct Visit {
    pub tab: Arc<Tab>,
    complaints: Arc<Mutex<Vec<String>>>,
    /// The loads of this tab that are done. The driver's own record can miss one, and then waits for ever.
    arrivals: Arc<Mutex<Vec<String>>>,
    address: String,
    folder: Folder,
    browser: Arc<Browser>,
}

/// Calls a method of the DevTools protocol, whose many optional fields are easier left out in JSON.
macro_rules! devtools {
    ($visit:expr, $domain:ident :: $method:ident, $($arguments:tt)+) => {{
        use headless_chrome::protocol::cdp::$domain::$method;
        $visit.tab.call_method(serde_json::from_value::<$method>(json!($($arguments)+)).unwrap()).unwrap()
    }};
}

impl Visit {
    /// A window with a 1280 by 720 viewport, storage of its own, and no page yet.
    pub fn blank() -> Self {
        let browser = shared_browser();
        let tab = insisting(|| browser.new_context().unwrap().new_tab());
        Self::in_tab(tab, browser)
    }

    /// The same page in a second tab, which shares this one's storage.
    pub fn another_tab(&self) -> Self {
        let target = json!({ "url": "about:blank", "browserContextId": self.tab.get_browser_context_id().unwrap() });
        let tab = insisting(|| self.browser.new_tab_with_options(serde_json::from_value(target.clone()).unwrap()));
        let mut visit = Self::in_tab(tab, self.browser.clone());
        visit.address = self.address.clone();
        visit.follow("");
        visit
    }

    fn in_tab(tab: Arc<Tab>, browser: Arc<Browser>) -> Self {
        tab.set_default_timeout(PATIENCE);
        let (complaints, arrivals) = Default::default();
        let visit = Self { tab, complaints, arrivals, address: String::new(), folder: Folder::new(), browser };
        visit.listen();
        visit.resize(1280, 720);
        devtools!(visit, Emulation::SetFocusEmulationEnabled, { "enabled": true });
        visit
    }

    /// One of the committed pages.
    pub fn output(name: &str) -> Self {
        let mut visit = Self::blank();
        visit.open_output(name);
        visit
    }

    pub fn of(html: &str) -> Self {
        let mut visit = Self::blank();
        visit.open(html);
        visit
    }

    pub fn open_output(&mut self, name: &str) {
        self.open_file(&in_project(&format!("output/{name}.html")));
    }

    pub fn open(&mut self, html: &str) {
        self.folder.write("page.html", html);
        self.open_file(&self.folder.path("page.html"));
    }

    fn open_file(&mut self, path: &Path) {
        self.address = format!("file://{}", path.display());
        self.follow("");
    }

    /// Loads the page afresh, with `link` after its address.
    pub fn follow(&self, link: &str) {
        for address in ["about:blank", &format!("{}{link}", self.address)] {
            let load = devtools!(self, Page::Navigate, { "url": address }).loader_id;
            self.await_arrival(|arrivals| load.as_ref().is_none_or(|load| arrivals.contains(load)));
            self.wait_until("return [location.protocol[0], document.readyState]", json!([address[..1], "complete"]));
        }
    }

    pub fn reload(&self) {
        self.eval("window.isOld = true");
        let earlier = self.arrivals.lock().unwrap().len();
        devtools!(self, Page::Reload, {});
        self.await_arrival(|arrivals| arrivals.len() > earlier);
        self.wait_until("return [window.isOld, document.readyState]", json!([null, "complete"]));
    }

    fn await_arrival(&self, has_come: impl Fn(&[String]) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !has_come(&self.arrivals.lock().unwrap()) {
            assert!(Instant::now() < deadline, "the page never loaded");
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    /// Asks the page again and again, until `body` returns `wanted`.
    #[track_caller]
    pub fn wait_until(&self, body: &str, wanted: Value) {
        let deadline = Instant::now() + PATIENCE;
        while self.eval(body) != wanted {
            assert!(Instant::now() < deadline, "this never gave {wanted}: {body}");
        }
    }

    /// Runs `script` in each page that is opened from now on, before the page's own.
    pub fn prepare(&self, script: &str) {
        devtools!(self, Page::AddScriptToEvaluateOnNewDocument, { "source": script });
    }

    fn listen(&self) {
        self.tab.enable_log().unwrap().enable_runtime().unwrap();
        devtools!(self, Network::Enable, {});
        let (complaints, arrivals, own) =
            (self.complaints.clone(), self.arrivals.clone(), self.tab.get_target_id().clone());
        let listener = move |event: &Event| {
            let complaint = match event {
                Event::PageLifecycleEvent(step) if step.params.name == "load" && step.params.frame_id == own => {
                    return arrivals.lock().unwrap().push(step.params.loader_id.clone());
                }
                // A picture that a page holds.
                Event::NetworkRequestWillBeSent(sent) if sent.params.request.url.starts_with("data:image/") => return,
                Event::NetworkRequestWillBeSent(sent) if sent.params.request_id != sent.params.loader_id => {
                    format!("a request for {}", sent.params.request.url)
                }
                Event::LogEntryAdded(_) | Event::RuntimeExceptionThrown(_) | Event::RuntimeConsoleAPICalled(_) => {
                    format!("{event:?}")
                }
                _ => return,
            };
            complaints.lock().unwrap().push(complaint);
        };
        self.tab.add_event_listener(Arc::new(listener)).unwrap();
    }

    pub fn take_complaints(&self) -> Vec<String> {
        std::mem::take(&mut self.complaints.lock().unwrap())
    }

    pub fn resize(&self, width: u32, height: u32) {
        devtools!(self, Emulation::SetDeviceMetricsOverride, { "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
    }

    pub fn reduce_motion(&self) {
        devtools!(self, Emulation::SetEmulatedMedia, { "features": [{ "name": "prefers-reduced-motion", "value": "reduce" }] });
    }

    pub fn emulate_print(&self) {
        devtools!(self, Emulation::SetEmulatedMedia, { "media": "print" });
    }

    pub fn turn_scripts_off(&self) {
        devtools!(self, Emulation::SetScriptExecutionDisabled, { "value": true });
    }

    /// Runs the body of an async function in the page, with the helpers of `probe.js` in scope.
    #[track_caller]
    pub fn eval(&self, body: &str) -> Value {
        let probe = include_str!("probe.js").replace("export ", "");
        // `evaluate` itself succeeds when the script throws.
        let script = format!(
            "(async () => {{ {probe} {body} }})().then(value => JSON.stringify({{ value }}), error => JSON.stringify({{ error: `${{error}}` }}))"
        );
        let answer = self.tab.evaluate(&script, true).unwrap().value.unwrap();
        let mut answer: Value = serde_json::from_str(answer.as_str().unwrap()).unwrap();
        assert!(answer["error"].is_null(), "{} in: {body}", answer["error"]);
        answer["value"].take()
    }

    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        self.eval(&format!("return one({selector:?}).innerText")).as_str().unwrap().to_owned()
    }

    pub fn status(&self) -> String {
        self.text("#status")
    }

    /// A real click, on the middle of the element.
    #[track_caller]
    pub fn click(&self, selector: &str) {
        let at = self.eval(&format!(
            "one({selector:?}).scrollIntoView({{ block: 'nearest' }}); return middle(one({selector:?}))"
        ));
        self.tab.click_point(Point { x: at[0].as_f64().unwrap(), y: at[1].as_f64().unwrap() }).unwrap();
    }

    pub fn press(&self, keys: &[&str]) {
        for key in keys {
            self.tab.press_key(key).unwrap();
        }
    }

    pub fn focus(&self) -> String {
        self.eval("return document.activeElement.id || document.activeElement.textContent").as_str().unwrap().to_owned()
    }

    /// Waits for the tokens, and holds the history, the state and the drawing against the first `step`
    /// moves of the engine's trace.
    #[track_caller]
    pub fn agrees_with(&self, trace: &Trace, step: usize) {
        self.looks_back_at(trace, step, step);
    }

    /// The same, while the history goes on to `rows`.
    #[track_caller]
    pub fn looks_back_at(&self, trace: &Trace, step: usize, rows: usize) {
        let mut expected = snapshot(trace, step);
        expected["rows"] = trace.moves[..rows].iter().map(row).collect();
        assert_eq!(self.eval("await still(); return snapshot()"), expected, "after {step} moves of {}", trace.id);
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let complaints = self.take_complaints();
        let _ = self.tab.close_target();
        assert!(complaints.is_empty() || std::thread::panicking(), "{complaints:#?}");
    }
}

/// Tests that run side by side share one browser, which ends with the last of them. That saves starting it, and also
/// shortens each call: the driver holds a call back for up to 0.1 s, unless a message comes in from the browser.
fn shared_browser() -> Arc<Browser> {
    static RUNNING: Mutex<Weak<Browser>> = Mutex::new(Weak::new());
    let mut running = RUNNING.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    running.upgrade().unwrap_or_else(|| {
        let flags = ["--disable-component-update", "--disable-quic", NO_IDLE_PAGES].map(std::ffi::OsStr::new);
        let options = LaunchOptions {
            path: std::env::var_os("CHROME").map(PathBuf::from),
            sandbox: !is_root(),
            args: flags.to_vec(),
            idle_browser_timeout: Duration::from_secs(300),
            ..Default::default()
        };
        let browser = Browser::new(options).expect("these tests need Chrome or Chromium: run tests/run, or set CHROME");
        let browser = Arc::new(browser);
        *running = Arc::downgrade(&browser);
        browser
    })
}

/// The driver gives a new tab 20 seconds, which a busy machine can pass.
fn insisting<E: std::fmt::Debug>(open: impl Fn() -> Result<Arc<Tab>, E>) -> Arc<Tab> {
    open().or_else(|_| open()).or_else(|_| open()).unwrap()
}

fn snapshot(trace: &Trace, step: usize) -> Value {
    let ahead = &trace.moves[step..];
    let square =
        |(name, last): &(String, usize)| ahead.iter().find(|next| next.actor == *name).map_or(*last, |next| next.from);
    let positions: Vec<Value> = trace.positions.iter().map(|position| json!([position.0, square(position)])).collect();
    json!({
        "positions": positions,
        "drawn": positions,
        "next": ahead.first().map(|next| next.actor.clone()).or(trace.next.clone()).unwrap_or_default(),
        "winner": trace.winner.clone().filter(|_| ahead.is_empty()).unwrap_or_default(),
    })
}

fn row(played: &Move) -> Value {
    let connections = played.connections.iter().map(|taken| {
        format!("{} {}→{}", if taken.kind == ConnectionKind::Climb { "Climb" } else { "Slide" }, taken.from, taken.to)
    });
    let connections =
        if played.connections.is_empty() { "None".to_owned() } else { connections.collect::<Vec<_>>().join(", ") };
    json!([played.actor, played.from, played.roll, played.tentative, connections, played.to])
}

fn is_root() -> bool {
    std::process::Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n")
}
