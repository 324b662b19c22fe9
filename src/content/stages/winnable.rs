//! What a stage or a wave needs in order to end, beyond values that are each in range.

use bevy::math::IVec2;

use crate::content::reader::Node;
use crate::content::{Entry, MonsterFile, Rules, SpawnWhen, Ticks};
use crate::map::{Distances, HazardKind, Layout};
use crate::text::Phrase;

/// The longest that a stage with this clock can last, with every gain of time.
pub fn longest(clock: Ticks, rules: &Rules) -> Ticks {
    rules.clock.gains_end + clock + rules.clock.most_extra
}

/// `longest_walk` is how many tiles the clock could ever allow, and `gap` how many of void the player can cross.
pub fn check_routes(layout: &Layout, from_start: &Distances, rows: Node, longest_walk: f32, gap: u32) {
    let landings = layout.landings(gap);
    let row_of = |cell: IVec2| rows.one_or_more()[(layout.walls.size().y - 1 - cell.y) as usize];
    for (cell, key) in [(layout.exit, "problem-exit-walled-in"), (layout.boss, "problem-boss-walled-in")] {
        if landings.get(cell) != Some(true) {
            row_of(cell).error(Phrase::new(key).with("x", cell.x).with("y", cell.y));
        }
    }
    // Steps are counted along the axes, and a diagonal walk is shorter by at most the root of two.
    let is_too_far =
        |cell| from_start.to(cell).is_some_and(|steps| steps as f32 / std::f32::consts::SQRT_2 > longest_walk);
    if is_too_far(layout.exit) {
        rows.error(Phrase::new("problem-route-too-long"));
    } else if let Some(star) = layout.stars.iter().find(|&&star| is_too_far(star)) {
        rows.unwinnable(Phrase::new("problem-star-too-far").with("x", star.x).with("y", star.y));
    }
    for cell in [layout.start, layout.exit].into_iter().filter(|&cell| is_under_hazard(cell, layout)) {
        row_of(cell).warn(Phrase::new("problem-place-under-hazard").with("x", cell.x).with("y", cell.y));
    }
}

/// One that stays where it is, and hurts whoever stands there.
pub fn is_under_hazard(cell: IVec2, layout: &Layout) -> bool {
    layout.hazards.iter().any(|hazard| hazard.kind != HazardKind::Satellite && hazard.cell == cell)
}

/// The kills that a wave is sure to offer in so long: with the fewest monsters, each killed as soon as it comes.
pub fn most_kills(monsters: &MonsterFile, lasts: Ticks, rules: &Rules) -> u32 {
    let lives = |entry: &Entry| {
        let left = match entry.when {
            SpawnWhen::Start => Some(lasts),
            SpawnWhen::Time(after) => lasts.checked_sub(after),
            // A wave's one piece is its boss's, who comes only after the kills.
            SpawnWhen::Pieces(_) => None,
            // Not every layout need have the rule.
            SpawnWhen::Rule => None,
        };
        left.map_or(0, |left| 1 + entry.regen.map_or(0, |regen| left / regen.max(rules.monsters.warning).max(1)))
    };
    let cast = monsters.cast(*monsters.count.start());
    cast.into_iter().map(|index| lives(&monsters.entries[index])).fold(0, u32::saturating_add)
}
