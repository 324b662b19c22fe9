//! The ground under the player: what carries her, what crumbles, and falling.

use bevy::prelude::{IVec2, Rect, Res, ResMut, Resource, Vec2, World};

use crate::content::Ticks;
use crate::map::{Grid, Ground, Shores, cell_of, centre_of};
use crate::sim::event::Events;
use crate::sim::{Event, Player, Players, Quest, Score, StageSetup};

/// The player stands while any of this much round her middle is on ground.
const TOES: f32 = 0.3;
/// The player's feet are drawn this far from her middle, and ground under them must hold her too.
const FEET: Vec2 = Vec2::new(0.0, -0.6);

pub fn plugin(world: &mut World, setup: &StageSetup) {
    let shores = Shores::of(&setup.layout, setup.rules().widest_gap());
    world.insert_resource(Footing { shores, cracks: Vec::with_capacity(128), tick: 0, birds_have_left: false });
}

/// The state of the sky's ground: its cracks and its ferries.
#[derive(Resource)]
pub struct Footing {
    pub shores: Shores,
    /// Cells that are breaking or gone, each with the ticks since it began.
    pub cracks: Vec<(IVec2, Ticks)>,
    /// The ferries' own time.
    pub tick: Ticks,
    /// Every player has stood still for longer than the magpies wait.
    pub birds_have_left: bool,
}

impl Footing {
    pub fn ferries<'a>(&self, setup: &'a StageSetup) -> impl Iterator<Item = Rect> + use<'a> {
        let tick = self.tick as f32;
        setup.layout.ferries.iter().map(move |ferry| ferry.area_at(tick))
    }

    fn is_solid(&self, cell: IVec2, setup: &StageSetup) -> bool {
        let has_flown = self.birds_have_left && setup.layout.ground.get(cell) == Some(Ground::Crumbling);
        let has_fallen =
            || self.cracks.iter().any(|&(own, age)| own == cell && age >= setup.rules().sky.ground.crumbles);
        setup.walls().is_floor(cell) && !setup.layout.is_void(cell) && !has_flown && !has_fallen()
    }

    pub fn bears(&self, at: Vec2, setup: &StageSetup) -> bool {
        Grid::AROUND[4..].iter().any(|corner| self.is_solid(cell_of(at + corner.as_vec2() * TOES), setup))
            || [at, at + FEET].into_iter().any(|point| self.is_solid(cell_of(point), setup))
            || self.ferries(setup).any(|area| area.inflate(TOES).contains(at))
    }

    fn crack(&mut self, cell: IVec2) -> bool {
        let is_new = self.cracks.iter().all(|(own, _)| *own != cell);
        self.cracks.extend(is_new.then_some((cell, 0)));
        is_new
    }

    /// Breaks firm ground too, sparing the exit's and the stars'.
    pub(in crate::sim) fn shatter(&mut self, at: Vec2, radius: f32, setup: &StageSetup) {
        let layout = &setup.layout;
        let reach = radius.ceil() as i32;
        for cell in (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| cell_of(at) + IVec2::new(x, y))) {
            let is_spared = layout.stars.iter().chain([&layout.exit]).any(|&place| place.distance_squared(cell) <= 2);
            if centre_of(cell).distance(at) <= radius && !is_spared && self.is_solid(cell, setup) {
                self.crack(cell);
            }
        }
    }
}

impl Player {
    /// Has a fall return her to a cell, if it is ground that no gate can shut on. Returns whether it is.
    pub(in crate::sim) fn stand_at(&mut self, cell: IVec2, setup: &StageSetup) -> bool {
        let is_safe = setup.layout.is_firm(cell) && !setup.layout.fittings.is_taken(cell);
        if is_safe {
            self.safe = cell;
        }
        is_safe
    }
}

pub fn hold(
    setup: Res<StageSetup>,
    quest: Res<Quest>,
    mut footing: ResMut<Footing>,
    mut players: Players,
    mut score: ResMut<Score>,
    mut events: ResMut<Events>,
) {
    let rules = &setup.rules().sky.ground;
    let layout = &setup.layout;

    // The camera is on the boss during its entrance, so nothing gives way under the player then.
    let runs = u32::from(!quest.boss_is_entering);
    for player in players.up_mut() {
        let ferry = layout
            .ferries
            .iter()
            .find(|ferry| ferry.area_at(footing.tick as f32).inflate(TOES).contains(player.body.at));
        if let Some(ferry) =
            ferry.filter(|_| !player.is_aloft() && !player.is_held() && !layout.is_firm(cell_of(player.body.at)))
        {
            let step = ferry.area_at((footing.tick + runs) as f32).min - ferry.area_at(footing.tick as f32).min;
            player.body.at = setup.walls().slide(player.body.at, player.body.radius, step);
        }

        // They wait for her through the boss's entrance, and while she draws.
        player.stood *= u32::from(runs > 0 && player.drawing.is_none() || setup.stage.map.magpies.is_none());
    }
    footing.tick += runs;
    footing.birds_have_left = setup
        .stage
        .map
        .magpies
        .is_some_and(|magpies| players.party().up().all(|player| player.stood > magpies.patience));
    footing.cracks.retain_mut(|(_, age)| {
        *age += runs;
        *age < rules.crumbles + rules.regrows
    });

    for player in players.up_mut() {
        let cell = cell_of(player.body.at);
        if player.falling > 0 {
            player.falling -= 1;
            if player.falling == 0 {
                let safe = player.safe;
                footing.cracks.retain(|(cell, _)| cell.distance_squared(safe) > 2);
                player.put_at(centre_of(safe));
                player.invulnerable = setup.rules().player.invulnerable;
            }
        } else if player.is_aloft() {
            player.slipping = 0;
        } else if footing.bears(player.body.at, &setup) {
            player.slipping = 0;
            for under in [cell, cell_of(player.body.at + FEET)] {
                if layout.ground.get(under) == Some(Ground::Crumbling)
                    && setup.stage.map.magpies.is_none()
                    && footing.crack(under)
                {
                    events.say(Event::Cracked { at: centre_of(under) });
                }
            }
            // Away from the edge if the player has been anywhere like that lately.
            let is_inland = || {
                Grid::AROUND.iter().all(|&side| !layout.is_void(cell + side))
                    || player.safe.distance_squared(cell) > 100
            };
            if layout.is_firm(cell)
                && is_inland()
                && layout.hazards.iter().all(|hazard| hazard.cell.distance_squared(cell) > 8)
            {
                player.stand_at(cell, &setup);
            }
        } else if player.slipping < rules.grace {
            player.slipping += 1;
        } else {
            let damage = if quest.boss_is_entering { 0.0 } else { rules.fall_damage };
            (player.falling, player.slipping, player.drawing, player.hp) =
                (rules.fall, 0, None, (player.hp - damage).max(0.0));
            (score.combo, score.combo_left) = (0, 0);
            player.last_harm = Some(crate::sim::Harm::Fall);
            events.say_of(player.seat, Event::Fell);
            events.say_of(player.seat, Event::Hurt { damage, towards: Vec2::NEG_Y, by_boss: false });
        }
    }
}
