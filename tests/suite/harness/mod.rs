mod folder;
mod games;
mod visit;

pub use folder::{Folder, Ran};
pub use games::*;
pub use visit::Visit;

use std::path::{Path, PathBuf};

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}

#[track_caller]
pub fn assert_close(found: f64, right: f64) {
    assert!((found - right).abs() <= 1e-9 * right.abs(), "{found} is not {right} to 9 digits");
}

/// `text` with the first `old` replaced, which must be there.
#[track_caller]
pub fn edited(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "there is no {old:?} to replace");
    text.replacen(old, new, 1)
}
