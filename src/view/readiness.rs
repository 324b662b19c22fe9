//! Whether each of the player's moves is ready: for the HUD's marks, and shown at her feet, where the eye is in a fight.

use bevy::prelude::*;

use super::art::Art;
use super::canvas::Canvas;
use super::{TILE, hue, z};
use crate::game::Session;
use crate::profile::Control;
use crate::sim::{Player, Sim};

const PIPS: [(Control, Color); 4] = [
    (Control::Dash, hue::FROST),
    (Control::Warp, hue::VIOLET),
    (Control::Summon, hue::LEAF),
    (Control::Soul, hue::FLAME),
];
const STAMINA_WIDTH: f32 = 14.0;

/// The state of a move that the player has.
#[derive(Clone, Copy, Default)]
pub struct Readiness {
    pub is_ready: bool,
    /// The share of its cooldown that is left.
    pub cooling: f32,
}

impl Readiness {
    /// Of a flap, a dash, a warp, the summon or the soul's skill. `None` if the player lacks it.
    pub fn of(control: Control, player: &Player, sim: &Sim) -> Option<Self> {
        let content = &sim.setup().content;
        let (build, sky) = (&player.build, &content.rules.sky);
        let (left, cooldown, stamina) = match control {
            Control::Flap => (0, 1, player.flap_cost(sim.setup())),
            Control::Dash if build.can_dash => {
                (player.dash_cooldown, sky.dash.cooldown, sky.dash.cost * build.move_cost)
            }
            Control::Warp if build.can_warp => {
                (player.warp_cooldown, sky.warp.cooldown, sky.warp.cost * build.move_cost)
            }
            Control::Summon if player.loadout.summon.is_some() => {
                (player.summon.cooldown, content.bestiary.summon_cooldown, 0.0)
            }
            Control::Soul => (player.soul_cooldown, content.souls[player.loadout.soul?.0].cooldown, 0.0),
            _ => return None,
        };
        let cooling = (left as f32 / build.cooldown(cooldown).max(1) as f32).min(1.0);
        Some(Self { is_ready: left == 0 && player.stamina >= stamina, cooling })
    }
}

pub fn paint(session: If<Res<Session>>, art: Res<Art>, mut canvas: ResMut<Canvas>) {
    let sim = &session.sim;
    for player in
        session.audience().filter(|player| player.is_up() && session.over_for.is_none() && !session.is_ghost())
    {
        let beneath = (session.place(&player.body) * TILE).round() - Vec2::Y * 18.0;
        let mut fill = |corner: Vec2, size: Vec2, colour: Color| {
            canvas.stamp(art.pixel.clone(), corner + size / 2.0, z::PLAYER).size(size).tint(colour);
        };
        let stamina = player.stamina / sim.setup().rules().flap.stamina;
        if stamina < 1.0 {
            let can_flap = Readiness::of(Control::Flap, player, sim).is_some_and(|flap| flap.is_ready);
            let corner = beneath - Vec2::X * STAMINA_WIDTH / 2.0;
            fill(corner - 1.0, Vec2::new(STAMINA_WIDTH + 2.0, 3.0), hue::NIGHT);
            fill(
                corner,
                Vec2::new((STAMINA_WIDTH * stamina).ceil(), 1.0),
                if can_flap { hue::LEAF } else { hue::BLOOD },
            );
        }
        let owned =
            || PIPS.iter().filter_map(|&(control, colour)| Some((Readiness::of(control, player, sim)?, colour)));
        let first = beneath + Vec2::new(1.0 - 2.0 * owned().count() as f32, -4.0);
        for (index, (readiness, colour)) in owned().enumerate() {
            let corner = first + Vec2::X * 4.0 * index as f32;
            fill(corner - 1.0, Vec2::splat(4.0), hue::NIGHT);
            fill(corner, Vec2::splat(2.0), if readiness.is_ready { colour } else { hue::STONE.darker(0.17) });
        }
    }
}
