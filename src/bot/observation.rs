//! What the screen and the minimap show.

use bevy::math::{IVec2, Vec2};

use crate::content::{Action, Ingredient, Mark, Moment, Stall, Stat, ThingKind, seconds};
use crate::map::{HazardKind, cells_of, centre_of};
use crate::sim::{
    Attack, Bargain, Body, Bullet, Chest, Door, Fixture, Goods, Grain, Hazard, Life, Monster, Pickup, Player, Prize,
    Sim, SpikePhase, Star,
};

const HALF_SCREEN: Vec2 = Vec2::new(15.0, 8.4);

/// One tick of a stage, cut down to what a bot is allowed to know.
#[derive(Default)]
pub struct Observation {
    /// Whose it is.
    pub seat: usize,
    /// Shares of the most that the player can have.
    pub health: f32,
    pub mana: f32,
    pub airborne: bool,
    pub seconds_left: f32,
    /// How long the sand would keep the clock going.
    pub seconds_of_overtime: f32,
    pub seconds_played: f32,
    pub boss_has_come: bool,
    /// One more piece calls the boss.
    pub is_at_last_piece: bool,
    pub walk_tiles_per_s: f32,
    pub shot_tiles_per_s: f32,
    pub range: f32,
    /// For each skill that can be cast, whether it heals.
    pub ready_skills: [Option<bool>; 3],
    pub ready_potions: [bool; 2],
    pub soul_is_ready: bool,
    pub summon_is_ready: bool,
    pub can_capture: bool,
    /// Something of hers goes off when she does.
    pub gains_by_swapping: bool,
    pub exit_is_open: bool,
    /// The better of two, and whether it has a twist.
    pub far_door: Option<(Vec2, bool)>,
    pub near_door: Option<Vec2>,
    /// Those that are out, and near enough to matter, each with how far it would shine.
    pub lamps: Vec<(Vec2, f32)>,
    pub foes: Vec<Foe>,
    pub threats: Vec<Threat>,
    pub goods: Vec<(Good, Vec2)>,
    /// Ground that is breaking or gone.
    pub cracks: Vec<IVec2>,
}

/// A monster, as a bot sees it.
#[derive(Clone, Copy)]
pub struct Foe {
    pub at: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    pub boss: bool,
    /// Its shield faces the player.
    pub shielded: bool,
    pub draining: bool,
    /// It glows with a piece.
    pub carries: bool,
    pub fleeing: bool,
    /// Shots would be wasted on it just now.
    pub is_safe: bool,
    /// It keeps the boss from harm.
    pub wards: bool,
}

/// Something that hurts, moving in a straight line from `after` seconds on.
pub struct Threat {
    /// Decides whether it is noticed. What cannot be overlooked has none.
    pub serial: Option<u32>,
    pub at: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    pub after: f32,
}

impl Threat {
    pub(super) fn standing(at: Vec2, radius: f32, after: f32) -> Self {
        Self { serial: None, at, velocity: Vec2::ZERO, radius, after }
    }
}

/// Something that a bot may go out of its way for.
#[derive(Clone, Copy, PartialEq)]
pub enum Good {
    Piece,
    Chest,
    Star {
        is_half_drawn: bool,
        is_wet: bool,
    },
    Time {
        seconds: f32,
    },
    Grain,
    Bargain {
        price: f32,
        heals: bool,
    },
    /// A chest that is known to hold a piece.
    PieceInChest,
    Other,
    /// The one of the boss's trophies that it would rather have.
    Trophy,
}

/// At zero it would rather do without.
fn liking(goods: Goods, player: &Player, sim: &Sim) -> u32 {
    let (content, loadout) = (&sim.setup().content, &player.loadout);
    let attack = |weapon| Stat::Attack.under(&content.weapons.all[weapon].effects, 0.0);
    match goods {
        Goods::Boon(boon) if loadout.would_complete(Ingredient::Boon(boon), content).is_some() => 5,
        Goods::Weapon(weapon) if attack(weapon) < attack(loadout.weapon) => 0,
        Goods::Weapon(weapon) if loadout.would_complete(Ingredient::Weapon(weapon), content).is_some() => 4,
        Goods::Weapon(weapon) if attack(weapon) > attack(loadout.weapon) + 1.0 => 3,
        Goods::Weapon(_) => 1,
        _ => 2,
    }
}

impl Observation {
    pub(super) fn player<'a>(&self, sim: &'a Sim) -> &'a Player {
        sim.players().seat(self.seat)
    }

    pub fn look(&mut self, sim: &Sim) {
        self.look_from(0, sim);
    }

    pub fn look_from(&mut self, seat: usize, sim: &Sim) {
        self.seat = seat;
        let (player, setup) = (self.player(sim), sim.setup());
        let content = &setup.content;
        let build = &player.build;
        let on_screen = |at: Vec2| (at - player.body.at).abs().cmplt(HALF_SCREEN).all();
        (self.health, self.mana) = (player.hp / build.stats.hp, player.mana / build.stats.mp.max(1.0));
        (self.airborne, self.seconds_left) = (player.airborne > 0, seconds(sim.clock().left));
        (self.walk_tiles_per_s, self.shot_tiles_per_s, self.range) =
            (build.walk_tiles_per_s, build.shot.speed_tiles_per_s, build.shot.range);
        self.soul_is_ready = player.loadout.soul.is_some() && player.soul_cooldown == 0;
        self.summon_is_ready = player.loadout.summon.is_some() && player.summon.cooldown == 0;
        self.can_capture = sim.all::<Monster>().any(|monster| monster.can_be_captured(player, setup));
        self.gains_by_swapping =
            player.loadout.spare.is_some() && build.triggers.iter().any(|(it, _)| it.on == Moment::Swap);
        let price = content.rules.hourglass.as_ref().map_or(1, |hourglass| hourglass.overtime_price);
        self.seconds_of_overtime = seconds(sim.clock().sand / price);
        self.seconds_played = seconds(sim.clock().played);
        self.boss_has_come = sim.quest().boss_has_come;
        self.is_at_last_piece = setup.stage.map.has_boss && sim.quest().taken + 2 == sim.quest().pieces;
        self.exit_is_open = sim.quest().exit_is_open();
        let mut doors = sim.all::<Door>();
        self.near_door = doors.next().map(|door| door.at);
        self.far_door = doors.next().map(|door| (door.at, door.leads_to.twist.is_some()));
        let is_out = |it: &&Fixture| it.thing(setup).kind == ThingKind::Lamp && !it.is_open;
        self.lamps.clear();
        let out = sim.all::<Fixture>().filter(is_out).map(|it| (it.centre(), it.thing(setup).tuning.radius));
        self.lamps.extend(out.filter(|&(at, _)| on_screen(at)));
        self.ready_potions = player.loadout.potions.map(|count| count > 0 && player.potion_cooldown == 0);
        self.ready_skills = std::array::from_fn(|slot| {
            let skill = &content.skills[player.loadout.skills[slot]?.skill];
            let heals = matches!(content.vocabulary.actions[skill.actions].first(), Some(Action::Heal(_)));
            (player.cooldowns[slot] == 0 && player.mana >= skill.mana).then_some(heals)
        });

        let is_warded =
            sim.all::<Monster>().any(|it| it.is_alive() && it.follower(setup).is_some_and(|it| it.wards > 0.0));
        self.foes.clear();
        self.threats.clear();
        for (slot, monster) in sim.all::<Monster>().enumerate() {
            if !(monster.is_alive() || monster.is_boss() && matches!(monster.life, Life::Arriving { .. })) {
                continue;
            }
            let (at, radius) = (monster.body.at, monster.body.radius);
            let shielded = monster.is_guarding(setup)
                && monster.facing.angle_to(player.body.at - at).abs() < setup.behaviour(monster).shield;
            self.foes.push(Foe {
                at,
                velocity: monster.body.tiles_per_s(),
                radius,
                boss: monster.is_vital(setup) && !is_warded,
                is_safe: monster.is_hidden || monster.is_swallowing(setup),
                wards: monster.follower(setup).is_some_and(|follower| follower.wards > 0.0),
                shielded,
                draining: monster.is_draining(),
                carries: monster.pieces > 0,
                fleeing: monster.is_fleeing(),
            });
            if let Some(attack) = monster.attack.filter(|_| on_screen(at)) {
                self.note_attack(attack, monster.body, slot, sim);
            }
        }
        for (slot, fixture) in
            sim.all::<Fixture>().enumerate().filter(|(_, it)| on_screen(it.nearest_to(player.body.at)))
        {
            self.note_trap(fixture, slot, sim);
        }
        for bullet in
            sim.all::<Bullet>().filter(|bullet| bullet.live && bullet.is_hostile() && on_screen(bullet.body.at))
        {
            let velocity = bullet.heading * bullet.tiles_per_s * build.shares.bullet_speed * sim.gauge().pace(setup);
            self.threats.push(Threat {
                serial: Some(bullet.serial),
                at: bullet.body.at,
                velocity,
                radius: bullet.body.radius,
                after: 0.0,
            });
        }

        for (slot, hazard) in
            (0..).zip(sim.all::<Hazard>()).filter(|(_, hazard)| hazard.live && on_screen(hazard.body.at))
        {
            let velocity = hazard.body.tiles_per_s();
            let radius = hazard.body.radius + f32::from(hazard.kind == HazardKind::BlackHole);
            let serial = (hazard.kind == HazardKind::Comet).then(|| velocity.length().to_bits() / 0x1_0000 + slot);
            self.threats.push(Threat { serial, at: hazard.body.at, velocity, radius, after: 0.0 });
        }
        for strike in sim.strikes().iter().filter(|strike| on_screen(strike.at)) {
            let serial = Some((sim.clock().now + strike.left) * 16 + strike.monster as u32);
            // It is as well to be gone some time before it falls.
            let after = seconds(strike.left).min(0.35);
            self.threats.push(Threat { serial, ..Threat::standing(strike.at, strike.kind.radius, after) });
        }
        self.cracks.clear();
        self.cracks.extend(sim.footing().cracks.iter().map(|(cell, _)| *cell));

        self.goods.clear();
        self.goods.extend(
            sim.all::<Star>()
                .filter(|star| star.is_due)
                .map(|star| (Good::Star { is_half_drawn: star.drawn > 0.0, is_wet: star.wet > 0 }, star.at)),
        );
        self.goods.extend(
            sim.all::<Chest>()
                .filter(|chest| chest.opened.is_none())
                .map(|chest| (if chest.has_piece { Good::PieceInChest } else { Good::Chest }, chest.at)),
        );
        self.goods.extend(sim.all::<Grain>().filter(|grain| grain.worth > 0).map(|grain| (Good::Grain, grain.body.at)));
        let is_open =
            |it: &Bargain| !player.has_trophy && (matches!(it.goods, Goods::Weapon(_)) || it.is_wanted(player, setup));
        let trophies =
            sim.all::<Bargain>().filter(|bargain| bargain.is_trophy && bargain.is_on_sale() && is_open(bargain));
        self.goods.extend(
            trophies.max_by_key(|trophy| liking(trophy.goods, player, sim)).map(|trophy| (Good::Trophy, trophy.at)),
        );
        // It keeps its health, and does not gamble.
        let is_sound = |stall: &Stall| stall.health == 0.0 && stall.chance >= 1.0;
        let is_wanted = |it: &&Bargain| {
            it.is_on_sale()
                && !it.is_trophy
                && it.is_wanted(player, setup)
                && it.can_be_afforded(player, sim.score(), setup)
                && it.stall(setup).is_none_or(is_sound)
                && liking(it.goods, player, sim) > 0
        };
        for bargain in sim.all::<Bargain>().filter(is_wanted) {
            let heals = matches!(bargain.goods, Goods::Health(_));
            self.goods.push((Good::Bargain { price: seconds(bargain.price(player)), heals }, bargain.at));
        }
        for pickup in sim.all::<Pickup>() {
            let good = match pickup.prize {
                Some(Prize::Piece) => Good::Piece,
                Some(prize @ Prize::Item { item, power })
                    if on_screen(pickup.body.at) && prize.is_wanted(player, setup) =>
                {
                    let seconds = content.seconds_in(item) * power;
                    if seconds > 0.0 { Good::Time { seconds } } else { Good::Other }
                }
                _ => continue,
            };
            self.goods.push((good, pickup.body.at));
        }
    }

    fn note_attack(&mut self, attack: Attack, Body { at, radius, .. }: Body, slot: usize, sim: &Sim) {
        let (player, setup) = (self.player(sim), sim.setup());
        let pattern = &setup.content.patterns[attack.pattern];
        let serial = Some((sim.clock().now - attack.age) * 16 + slot as u32);
        if let Some(beam) = pattern.beam.filter(|beam| attack.age < pattern.telegraph + beam.lasts) {
            // A laser is a row of things that hurt, of which only those near the player matter.
            let after = seconds(pattern.telegraph.saturating_sub(attack.age));
            let near = player.body.at.distance(at);
            for (way, length) in attack.beam_ends(at, setup).map(|end| (end - at).normalize_and_length()) {
                for along in (-5..=5).map(|step| near + step as f32 * 0.6).filter(|along| (0.0..length).contains(along))
                {
                    self.threats.push(Threat {
                        serial,
                        at: at + way * along,
                        velocity: way.perp() * along * beam.turn_radians_per_s,
                        radius: Attack::BEAM_RADIUS + 0.1,
                        after,
                    });
                }
            }
            return;
        }
        let (speed, radius) = match (pattern.mark, pattern.volleys.first()) {
            (Mark::Lane, _) => (pattern.dash_tiles_per_s, radius),
            (Mark::Line, Some(volley)) => (volley.shot.speed_tiles_per_s, volley.shot.radius),
            _ => return,
        };
        if attack.age < pattern.telegraph {
            self.threats.push(Threat {
                serial,
                at,
                velocity: attack.aim * speed,
                radius,
                after: seconds(pattern.telegraph - attack.age),
            });
        }
    }

    fn note_trap(&mut self, fixture: &Fixture, slot: usize, sim: &Sim) {
        let (thing, at) = (fixture.thing(sim.setup()), self.player(sim).body.at);
        if let Some(attack) = fixture.attack {
            self.note_attack(attack, Body::new(fixture.centre(), 0.0), slot, sim);
        } else if thing.kind == ThingKind::Barrel && fixture.left > 0 {
            self.threats.push(Threat::standing(fixture.centre(), thing.tuning.radius - 0.3, seconds(fixture.left)));
        }
        let after = match fixture.spike_phase(sim.clock().played, sim.setup()) {
            Some(SpikePhase::Warning(left)) => seconds(left),
            Some(SpikePhase::Up(_)) => 0.0,
            _ => return,
        };
        let near = cells_of(fixture.area).map(centre_of).filter(|place| place.distance(at) < 4.0);
        self.threats.extend(near.map(|place| Threat::standing(place, 0.3, after)));
    }
}
