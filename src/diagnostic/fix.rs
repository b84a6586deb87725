//! What would mend a problem. The command line draws it as a command, and the editor as a button.

#[allow(dead_code)]
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fix {
    /// Gives each path a value, as `--set` does.
    Set(Vec<(String, String)>),
    /// Removes what a path leads to, as `--unset` does.
    Unset(String),
    /// Mends the scenarios.
    Repair,
}
