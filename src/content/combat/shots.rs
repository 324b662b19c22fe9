//! What is fired at once. One rule with these few parameters moves every bullet, the player's and the monsters'.

use std::f32::consts::TAU;

use crate::content::reader::Fields;
use crate::content::{ActionReader, Actions, Look, Ticks};

/// The bullets that are fired at once: how many, in what spread, and how they fly and hit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shot {
    pub look: Look,
    pub count: u32,
    /// The angle that the bullets are spread over, in radians; a whole turn is a ring.
    pub arc: f32,
    /// A multiple of the shooter's attack.
    pub damage: f32,
    pub radius: f32,
    pub speed_tiles_per_s: f32,
    pub range: f32,
    pub curve_radians_per_s: f32,
    /// How many monsters it passes through.
    pub pierce: u32,
    /// How many times it glances off a wall, or from one monster to the next.
    pub bounces: u32,
    /// How fast it turns towards a monster.
    pub homing_radians_per_s: f32,
    /// How far it swings to each side of its line, in tiles.
    pub weave: f32,
    pub thrust_tiles_per_s2: f32,
    /// It wipes out the hostile bullets that it touches.
    pub parries: bool,
    /// Flies back to the player from the end of its range.
    pub returns: bool,
    /// What happens at each monster that it strikes, and where it ends.
    pub then: Option<Actions>,
    /// Radians from the aim.
    pub bearing: f32,
    pub flight: Flight,
}

/// The ways of flying that few bullets have.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Flight {
    /// It is no bullet, and strikes all along its line at once.
    pub is_ray: bool,
    /// The player's: how far from her it circles, and for how long, before it flies at her aim.
    pub orbit: Option<(f32, Ticks)>,
    /// How long it lies where its flight ends; and what multiplies its size and its power there.
    pub lingers: Ticks,
    pub armed_size: f32,
    pub armed_power: f32,
    /// A monster's: how fast it turns towards the player, in radians a second.
    pub chases: f32,
    /// A monster's: at the end of its range it flies back once, or does this.
    pub turns_back: bool,
    pub bursts: Option<Actions>,
}

impl Flight {
    fn read(fields: &Fields) -> Self {
        let orbit =
            |fields: &Fields| (fields.need("Radius").number(0.8..=6.0), fields.need("Seconds").seconds(0.1..=10.0));
        let lingering = |fields: &Fields| Self {
            lingers: fields.need("Seconds").seconds(0.1..=20.0),
            armed_size: fields.number_or("Widens", 1.0..=6.0, 1.0),
            armed_power: fields.number_or("Times", 0.1..=10.0, 1.0),
            ..Self::default()
        };
        Self {
            is_ray: fields.flag("Ray"),
            orbit: fields.get("Orbit").map(|node| node.object(orbit)),
            ..fields.get("Lingers").map(|node| node.object(lingering)).unwrap_or_default()
        }
    }
}

impl Shot {
    pub(in crate::content) fn read(fields: &Fields, reader: &mut impl ActionReader) -> Self {
        Self {
            look: reader.vocabulary().look(fields.need("Look")),
            count: fields.whole_or("Count", 1..=200, 1),
            arc: fields.number_or("Arc", 0.0..=360.0, 0.0).to_radians(),
            damage: fields.need("Damage").number(0.0..=100.0),
            radius: fields.number_or("Size", 0.05..=2.0, 0.2),
            speed_tiles_per_s: fields.need("Speed").number(1.0..=60.0),
            range: fields.number_or("Range", 1.0..=60.0, 14.0),
            curve_radians_per_s: fields.number_or("Curve", -360.0..=360.0, 0.0).to_radians(),
            pierce: fields.whole_or("Pierce", 0..=20, 0),
            bounces: fields.whole_or("Bounces", 0..=8, 0),
            homing_radians_per_s: fields.number_or("Homing", 0.0..=720.0, 0.0).to_radians(),
            weave: fields.number_or("Weave", 0.0..=2.0, 0.0),
            thrust_tiles_per_s2: fields.number_or("Thrust", 0.0..=100.0, 0.0),
            parries: fields.flag("Parries"),
            returns: fields.flag("Returns"),
            then: fields.get("Then").map(|node| reader.read_actions(node)),
            bearing: fields.number_or("Bearing", -180.0..=180.0, 0.0).to_radians(),
            flight: Flight::read(fields),
        }
    }

    /// The angle between one bullet and the aim.
    pub fn offset(&self, index: u32) -> f32 {
        self.bearing
            + if self.arc >= TAU - 1e-3 {
                TAU * index as f32 / self.count as f32
            } else if self.count > 1 {
                self.arc * (index as f32 / (self.count - 1) as f32 - 0.5)
            } else {
                0.0
            }
    }
}
