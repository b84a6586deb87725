use super::Outcome;
use crate::diagnostic::Diagnostic;

#[derive(clap::Args)]
pub struct Repair {}

impl Repair {
    pub fn run(self) -> Outcome {
        Err(Diagnostic::error("this command is not built yet").into())
    }
}
