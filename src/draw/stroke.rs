/// One coat of paint along a line. Rails, rungs and frames are several, each narrower than the last.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub colour: &'static str,
    pub width: f64,
    pub dashes: Option<&'static str>,
}

pub const fn solid(colour: &'static str, width: f64) -> Stroke {
    Stroke { colour, width, dashes: None }
}

pub const fn dashed(colour: &'static str, width: f64, dashes: &'static str) -> Stroke {
    Stroke { colour, width, dashes: Some(dashes) }
}
