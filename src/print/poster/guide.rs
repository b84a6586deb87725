//! How to play, as small pictures with a few words each, in whatever room the board leaves.

use maud::{Markup, html};

use super::icons::{self, Icon};
use crate::draw::geometry::{Area, Point, point, rounded};
use crate::draw::text::fit::Lettering;
use crate::game::{Action, ConnectionKind, Game, Theme};
use crate::i18n::rules::poster::signs;
use crate::i18n::{Catalog, say};
use crate::print::sheet::Scheme;

/// Just over 7 points.
const LEAST_LETTERS: f64 = 2.5;
const LARGEST_LETTERS: f64 = 4.6;
const LARGEST_ICON: f64 = 20.0;
const PADDING: f64 = 1.2;

pub struct Step {
    pub icon: Icon,
    pub caption: String,
}

/// Steps in rows of equal cells.
struct Grid<'a> {
    area: Area,
    steps: &'a [&'a Step],
    columns: usize,
    /// Otherwise the icon is above the caption.
    is_icon_beside_caption: bool,
}

/// If the steps would be too small, those that every child knows are left out, one by one.
pub fn guide(steps: &[Step], areas: &[Area], theme: Theme, is_right_to_left: bool, id_prefix: &str) -> Markup {
    const DISPENSABLE: [Icon; 5] = [Icon::Cup, Icon::Die, Icon::Question, Icon::Ladder, Icon::Snake];
    let mut areas = areas.to_vec();
    if is_right_to_left {
        areas.reverse();
    }
    let without = |left_out: &[Icon]| {
        let steps = Vec::from_iter(steps.iter().filter(|step| !left_out.contains(&step.icon)));
        let shares = steps.chunks(steps.len().div_ceil(areas.len().max(1)).max(1));
        let panels =
            areas.iter().zip(shares).map(|(&area, steps)| panel(area, steps, theme, is_right_to_left, id_prefix));
        panels.collect::<Option<Vec<_>>>()
    };
    html! { @for panel in (0..=DISPENSABLE.len()).find_map(|count| without(&DISPENSABLE[..count])).unwrap_or_default() { (panel) } }
}

fn panel(area: Area, steps: &[&Step], theme: Theme, is_right_to_left: bool, id_prefix: &str) -> Option<Markup> {
    let grids = (1..=steps.len()).flat_map(|columns| {
        [false, true].map(|is_icon_beside_caption| Grid { area, steps, columns, is_icon_beside_caption })
    });
    let legible = grids.filter_map(|grid| Some((grid.letter_size()?, grid)));
    let merit = |(size, grid): &(f64, Grid)| size * grid.icon();
    let (size, grid) = legible.max_by(|a, b| merit(a).total_cmp(&merit(b)))?;
    let scheme = Scheme::of(theme);
    Some(html! {
        g.guide fill=(scheme.dark) {
            g stroke=(scheme.dark) stroke-width=".6" { (area.drawn(3.5, scheme.pale)) }
            @for (index, step) in steps.iter().enumerate() {
                @let caption = Lettering::forced(&step.caption, grid.caption_room(), LEAST_LETTERS, size);
                @let [icon, words] = grid.places(index, caption.extent(), size, is_right_to_left);
                g transform=(format!("translate({icon}) scale({})", rounded(grid.icon() / icons::SIDE, 3))) { (step.icon.drawn(theme, id_prefix)) }
                g.caption { (if grid.is_icon_beside_caption { caption.beside(words, is_right_to_left) } else { caption.around(words) }) }
            }
        }
    })
}

impl Grid<'_> {
    fn cell(&self) -> Point {
        let within = self.area.size - point(PADDING, PADDING) * 2.0;
        point(within.x / self.columns as f64, within.y / self.steps.len().div_ceil(self.columns) as f64)
    }

    fn icon(&self) -> f64 {
        let (of_width, of_height) = if self.is_icon_beside_caption { (0.36, 0.9) } else { (0.7, 0.52) };
        (of_width * self.cell().x).min(of_height * self.cell().y).min(LARGEST_ICON)
    }

    fn caption_room(&self) -> Point {
        let icon =
            if self.is_icon_beside_caption { point(self.icon() + PADDING, 0.0) } else { point(0.0, self.icon()) };
        self.cell() - icon - point(PADDING, 0.0)
    }

    /// The largest font size at which every caption fits.
    fn letter_size(&self) -> Option<f64> {
        let most = (0.4 * self.icon()).clamp(LEAST_LETTERS, LARGEST_LETTERS);
        let fitted = |most, step: &&Step| Lettering::fitted(&step.caption, self.caption_room(), LEAST_LETTERS, most);
        self.steps.iter().try_fold(most, |most, step| Some(fitted(most, step)?.size))
    }

    /// The centre of a step's icon, and where its caption is anchored. A last row that is not full is centred.
    fn places(&self, index: usize, caption: Point, size: f64, is_right_to_left: bool) -> [Point; 2] {
        let (row, column, way) =
            (index / self.columns, index % self.columns, if is_right_to_left { -1.0 } else { 1.0 });
        let (cell, icon, in_row) =
            (self.cell(), self.icon(), (self.steps.len() - row * self.columns).min(self.columns));
        let x = self.area.centre().x + way * (column as f64 - (in_row - 1) as f64 / 2.0) * cell.x;
        let centre = point(x, self.area.corner.y + PADDING + (row as f64 + 0.5) * cell.y);
        if self.is_icon_beside_caption {
            // In rows above one another, the icons line up.
            let width = if self.columns == self.steps.len() { caption.x } else { self.caption_room().x };
            let start = -(icon + PADDING + width) / 2.0;
            [start + icon / 2.0, start + icon + PADDING].map(|x| centre + point(way * x, 0.0))
        } else {
            let top = -(icon + self.caption_room().y.min(2.6 * size)) / 2.0;
            [top + icon / 2.0, top + icon + caption.y / 2.0].map(|y| centre + point(0.0, y))
        }
    }
}

/// The steps that apply to this game.
pub fn steps(game: &Game, catalog: &Catalog) -> Vec<Step> {
    let has = |kind: ConnectionKind| game.board.connections().any(|connection| connection.kind == kind);
    let usual = [
        (true, Icon::Die, "poster-guide-roll"),
        (game.asks(), Icon::Question, "poster-guide-question"),
        (has(ConnectionKind::Climb), Icon::Ladder, "poster-guide-ladder"),
        (has(ConnectionKind::Slide), Icon::Snake, "poster-guide-snake"),
    ];
    let usual = usual.into_iter().filter_map(|(applies, icon, id)| applies.then_some((icon, id)));
    let signs = signs(game, catalog).into_iter().map(|(action, _)| (Icon::Sign(action), meaning(action)));
    let win = Step { icon: Icon::Cup, caption: say!(catalog, "poster-guide-win", finish = game.board.finish()) };
    usual.chain(signs).map(|(icon, id)| Step { icon, caption: catalog.text(id) }).chain([win]).collect()
}

fn meaning(action: Action) -> &'static str {
    match action {
        Action::Step(1..) => "poster-guide-forward",
        Action::Step(_) => "poster-guide-back",
        Action::Start => "poster-guide-start",
        Action::RollAgain => "poster-guide-roll-again",
        Action::MissTurn => "poster-guide-miss-turn",
    }
}
