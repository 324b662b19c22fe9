//! The things that a layout has, as they are now. The submodules work them, and run its rules.

pub(super) mod barriers;
pub(super) mod lamps;
pub(super) mod machines;
pub(super) mod rules;
pub(super) mod touching;

use bevy::prelude::{Component, IRect, IVec2, Res, Vec2, World};

use super::{Attack, StageSetup, pool};
use crate::content::{Detail, Thing, ThingKind, Ticks, ticks};
use crate::map::{cell_of, covers, shifted};

/// How long spikes show their points before they rise.
const SPIKE_WARNING_SECONDS: f32 = 0.5;
/// How long a conveyor that turns round takes to stop, and to get going again.
const SLACK_SECONDS: f32 = 0.5;

pub fn plugin(world: &mut World, setup: &StageSetup) {
    let fixture = |(index, thing, offset): (usize, &Thing, IVec2)| Fixture {
        index,
        area: shifted(thing.area, offset),
        offset,
        is_open: thing.is_open,
        is_solid: thing.is_solid(thing.is_open),
        changed: None,
        left: 0,
        hits: 0,
        rest: thing.tuning.delay,
        attack: None,
    };
    pool::spawn(world, setup.things().map(fixture));
    world.init_resource::<barriers::WallChanges>();
    rules::plugin(world, setup);
}

pub fn has_things(setup: Res<StageSetup>) -> bool {
    !setup.layout.fittings.is_empty()
}

/// A [`Thing`] in the stage.
#[derive(Component, Clone, Debug)]
#[non_exhaustive]
pub struct Fixture {
    /// Its place among the stage's things.
    pub index: usize,
    /// `max` is past its last cell.
    pub area: IRect,
    /// From where its room was drawn to where that is.
    pub offset: IVec2,
    /// As its kind has it: open, at work, pressed, entered, taken or broken.
    pub is_open: bool,
    /// The walls have it so. A gate that has nowhere to put whoever stands in it is shut, and not yet solid.
    pub is_solid: bool,
    /// How long the clock had run when `is_open` last changed.
    pub changed: Option<Ticks>,
    /// Until that changes by itself: a timed door's time, a switch's, or a barrel's fuse.
    pub left: Ticks,
    /// The shots that it has taken.
    pub hits: u32,
    /// Until a turret may fire. A teleporter has a bit here for each seat, until that player has stepped off it.
    pub rest: Ticks,
    pub attack: Option<Attack>,
}

/// Where spikes are in their beat.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum SpikePhase {
    Down,
    /// They rise in so long.
    Warning(Ticks),
    /// They have been up for so long.
    Up(Ticks),
}

impl Fixture {
    pub fn thing<'a>(&self, setup: &'a StageSetup) -> &'a Thing {
        &setup.stage.map.mechanisms.things[self.index]
    }

    pub fn centre(&self) -> Vec2 {
        self.area.as_rect().center()
    }

    pub fn covers(&self, at: Vec2) -> bool {
        covers(self.area, cell_of(at))
    }

    /// Its point that is nearest to another.
    pub fn nearest_to(&self, at: Vec2) -> Vec2 {
        at.clamp(self.area.min.as_vec2(), self.area.max.as_vec2())
    }

    /// The cells of a teleporter's two pads, or else just its first.
    pub fn pads(&self, setup: &StageSetup) -> impl Iterator<Item = IVec2> + use<> {
        let offset = self.offset;
        self.thing(setup).areas().map(move |area| area.min + offset)
    }

    /// 1 while a conveyor runs as it was drawn, and -1 while it has turned round. It slackens between the two.
    pub fn tide(&self, played: Ticks, setup: &StageSetup) -> f32 {
        let every = self.thing(setup).tuning.every;
        let Some(turns) = played.checked_div(every) else { return 1.0 };
        let to_turn = (played % every).min(every - played % every);
        (to_turn as f32 / ticks(SLACK_SECONDS) as f32).min(1.0) * if turns % 2 == 0 { 1.0 } else { -1.0 }
    }

    /// How it carries whatever is at a place, if it does.
    pub fn drift(&self, at: Vec2, played: Ticks, setup: &StageSetup) -> Option<Vec2> {
        let thing = Some(self.thing(setup)).filter(|_| self.is_open)?;
        let way = match thing.detail {
            Detail::Conveyor(way) if self.covers(at) => way * self.tide(played, setup),
            Detail::Cog(turn) if at.distance(self.centre()) < thing.tuning.radius => {
                (at - self.centre()).perp() * turn / thing.tuning.radius
            }
            _ => return None,
        };
        Some(way * thing.tuning.tiles_per_s)
    }

    /// `None` for anything but spikes.
    pub fn spike_phase(&self, played: Ticks, setup: &StageSetup) -> Option<SpikePhase> {
        let tuning = Some(self.thing(setup)).filter(|thing| thing.kind == ThingKind::Spikes)?.tuning;
        // A beat ends with the spikes up, so that they never rise unannounced.
        let since = played.checked_sub(tuning.delay + self.changed.unwrap_or(0)).filter(|_| self.is_open);
        let rises = tuning.every.saturating_sub(tuning.lasts);
        Some(match since.map(|since| since % tuning.every) {
            Some(beat) if beat >= rises => SpikePhase::Up(beat - rises),
            Some(beat) if rises - beat <= ticks(SPIKE_WARNING_SECONDS) => SpikePhase::Warning(rises - beat),
            _ => SpikePhase::Down,
        })
    }
}
