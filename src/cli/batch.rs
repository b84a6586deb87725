//! Several inputs in one command: they are done on all cores, each whatever became of the others.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use super::files::{name_of, resolve};
use super::terminal::{self, Held, Outcome, Status, refuse};
use crate::i18n::english::counted;
use crate::i18n::message;
use crate::text::joined;

/// The wording of the line that sums up a batch.
pub struct Summary {
    /// What an input is: "game".
    pub noun: &'static str,
    /// What became of one that ended with [`Status::Done`], and with [`Status::Found`].
    pub endings: [&'static str; 2],
    /// Whether the line goes to standard output, and not to standard error.
    pub is_result: bool,
}

impl Summary {
    pub const WRITTEN: Self = Self { noun: "game", endings: ["written", "held back by --strict"], is_result: false };

    /// Does `work` for each named input, and gives the worst status.
    pub fn of<T: Send>(
        &self,
        inputs: impl IntoIterator<Item = (String, T)>,
        work: impl Fn(T) -> Outcome + Sync,
    ) -> Outcome {
        let (names, inputs): (Vec<_>, Vec<_>) = inputs.into_iter().unzip();
        let ends: Vec<_> = names.into_iter().zip(in_order(inputs, |input| terminal::conclude(work(input)))?).collect();
        let part = |(status, ending): (Status, &str)| {
            let names: Vec<_> = ends.iter().filter(|(_, end)| *end == status).map(|(name, _)| name).collect();
            match status {
                Status::Done => Some(format!("{} {ending}", names.len())),
                _ => (!names.is_empty()).then(|| format!("{} {ending} ({})", names.len(), joined(&names, ", "))),
            }
        };
        let parts = [(Status::Done, self.endings[0]), (Status::Found, self.endings[1]), (Status::Failed, "failed")];
        let line = format!("{}: {}.", counted(ends.len(), self.noun), joined(parts.into_iter().filter_map(part), ", "));
        if ends.len() > 1 && self.is_result {
            terminal::print_lines([line])?;
        } else if ends.len() > 1 {
            terminal::say(&line);
        }
        Ok(ends.iter().map(|&(_, status)| status).max().unwrap_or(Status::Done))
    }
}

/// What each input's work prints comes out whole, as soon as all before it are done.
fn in_order<T: Send>(inputs: Vec<T>, work: impl Fn(T) -> Status + Sync) -> Outcome<Vec<Status>> {
    if inputs.len() == 1 {
        return Ok(inputs.into_iter().map(work).collect());
    }
    rayon::in_place_scope_fifo(|scope| {
        let begin = |input| {
            let ((sender, receiver), work) = (mpsc::channel(), &work);
            scope.spawn_fifo(move |_| _ = sender.send(Held::during(|| work(input))));
            receiver
        };
        let begun: Vec<_> = inputs.into_iter().map(begin).collect();
        begun.into_iter().flatten().map(|(status, held)| held.release().map(|()| status)).collect()
    })
}

/// Refuses inputs of which two would write one file, or one would write over another. Each comes with its output.
pub fn refuse_clashes(jobs: &[(&Path, PathBuf)]) -> Outcome<()> {
    // Many drives take two names that differ only in case for one.
    let identity = |path: &Path| {
        let place = resolve(path);
        std::path::absolute(&place).unwrap_or(place).to_string_lossy().to_lowercase()
    };
    let mut writers = BTreeMap::new();
    for (input, output) in jobs {
        if let Some(first) = writers.insert(identity(output), *input) {
            let [first, second, file] = [first, *input, output].map(name_of);
            let why = message!("problem-two-inputs-one-output", first = first, second = second, file = file);
            return refuse(why, message!("problem-two-inputs-one-output-advice"));
        }
    }
    match jobs.iter().find(|(input, _)| writers.get(&identity(input)).is_some_and(|writer| writer != input)) {
        Some((input, _)) => refuse(
            message!("problem-output-is-the-input", file = name_of(input)),
            message!("problem-output-is-the-input-advice"),
        ),
        None => Ok(()),
    }
}
