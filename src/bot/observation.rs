//! What the screen and the minimap show.

use bevy::math::Vec2;

use crate::content::{Action, Mark, seconds};
use crate::sim::{Bullet, Chest, Life, Monster, Pickup, Prize, Sim};

const HALF_SCREEN: Vec2 = Vec2::new(15.0, 8.4);

#[derive(Default)]
pub struct Observation {
    /// Shares of the most that she can have.
    pub health: f32,
    pub mana: f32,
    pub airborne: bool,
    pub seconds_left: f32,
    pub walk_tiles_per_s: f32,
    pub shot_tiles_per_s: f32,
    pub range: f32,
    /// For each skill that can be cast, whether it heals.
    pub ready_skills: [Option<bool>; 3],
    pub ready_potions: [bool; 2],
    pub exit_is_open: bool,
    pub foes: Vec<Foe>,
    pub threats: Vec<Threat>,
    pub goods: Vec<(Good, Vec2)>,
}

#[derive(Clone, Copy)]
pub struct Foe {
    pub at: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    pub boss: bool,
    /// Its shield faces her.
    pub shielded: bool,
}

/// Something that hurts, moving in a straight line from `after` seconds on.
pub struct Threat {
    pub serial: u32,
    pub at: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    pub after: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Good {
    Piece,
    Chest,
    Time { seconds: f32 },
    Other,
}

impl Observation {
    pub fn look(&mut self, sim: &Sim) {
        let (player, arena) = (sim.player(), sim.arena());
        let (content, build) = (&arena.content, &player.build);
        let on_screen = |at: Vec2| (at - player.body.at).abs().cmplt(HALF_SCREEN).all();
        (self.health, self.mana) = (player.hp / build.stats.hp, player.mana / build.stats.mp.max(1.0));
        (self.airborne, self.seconds_left) = (player.airborne > 0, seconds(sim.clock().left));
        (self.walk_tiles_per_s, self.shot_tiles_per_s, self.range) =
            (build.walk_tiles_per_s, build.shot.speed_tiles_per_s, build.shot.range);
        self.exit_is_open = sim.quest().exit_is_open();
        self.ready_potions = player.loadout.potions.map(|count| count > 0 && player.potion_cooldown == 0);
        self.ready_skills = std::array::from_fn(|slot| {
            let skill = &content.skills[player.loadout.skills[slot]?.skill];
            let heals = matches!(content.vocabulary.actions[skill.actions].first(), Some(Action::Heal(_)));
            (player.cooldowns[slot] == 0 && player.mana >= skill.mana).then_some(heals)
        });

        self.foes.clear();
        self.threats.clear();
        for (slot, monster) in sim.all::<Monster>().enumerate() {
            if !(monster.is_alive() || monster.is_boss() && matches!(monster.life, Life::Arriving { .. })) {
                continue;
            }
            let (at, radius) = (monster.body.at, monster.body.radius);
            let shielded = monster.is_guarding(arena)
                && monster.facing.angle_to(player.body.at - at).abs() < arena.behaviour(monster).shield;
            self.foes.push(Foe { at, velocity: monster.body.tiles_per_s(), radius, boss: monster.is_boss(), shielded });
            let Some(attack) = monster.attack.filter(|_| on_screen(at)) else { continue };
            let pattern = &content.patterns[attack.pattern];
            let (speed, radius) = match (pattern.mark, pattern.volleys.first()) {
                (Mark::Lane, _) => (pattern.dash_tiles_per_s, radius),
                (Mark::Line, Some(volley)) => (volley.shot.speed_tiles_per_s, volley.shot.radius),
                _ => continue,
            };
            if attack.age < pattern.telegraph {
                let serial = (sim.clock().now - attack.age) * 16 + slot as u32;
                self.threats.push(Threat {
                    serial,
                    at,
                    velocity: attack.aim * speed,
                    radius,
                    after: seconds(pattern.telegraph - attack.age),
                });
            }
        }
        for bullet in
            sim.all::<Bullet>().filter(|bullet| bullet.live && bullet.is_hostile() && on_screen(bullet.body.at))
        {
            let velocity = bullet.heading * bullet.shot.speed_tiles_per_s;
            self.threats.push(Threat {
                serial: bullet.serial,
                at: bullet.body.at,
                velocity,
                radius: bullet.body.radius,
                after: 0.0,
            });
        }

        self.goods.clear();
        self.goods
            .extend(sim.all::<Chest>().filter(|chest| chest.opened.is_none()).map(|chest| (Good::Chest, chest.at)));
        for pickup in sim.all::<Pickup>() {
            let good = match pickup.prize {
                Some(Prize::Piece) => Good::Piece,
                Some(prize @ Prize::Item { item, power })
                    if on_screen(pickup.body.at) && prize.is_wanted(player, arena) =>
                {
                    let seconds = content.seconds_in(item) * power;
                    if seconds > 0.0 { Good::Time { seconds } } else { Good::Other }
                }
                _ => continue,
            };
            self.goods.push((good, pickup.body.at));
        }
    }
}
