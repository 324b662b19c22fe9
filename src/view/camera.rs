//! The camera: a 16:9 view that follows the player, leads her aim, and kicks.

use bevy::camera::Viewport;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::{TILE, hue, wave};
use crate::game::{Latch, Phase, Screen, Session, StageChanged, TownWalk};
use crate::input::Cursor;
use crate::profile::Settings;

/// In pixels of art: 30 x 17 tiles.
pub const VIEW: Vec2 = Vec2::new(480.0, 270.0);
const AIM_LEAD: f32 = 0.15;

pub fn plugin(app: &mut App) {
    app.init_resource::<Lens>()
        .insert_resource(ClearColor(hue::NIGHT))
        .add_systems(Update, letterbox.before(Phase::Widgets));
}

/// The camera's state, and the mapping between the world and the window.
#[derive(Resource, Default)]
pub struct Lens {
    /// What is in the middle of the screen, shake and all.
    pub centre: Vec2,
    /// The view's place in the window, in physical pixels.
    pub frame: URect,
    rest: Vec2,
    kick: Vec2,
    shake: f32,
}

impl Lens {
    pub fn kick(&mut self, by: Vec2) {
        self.kick = (self.kick + by).clamp_length_max(8.0);
    }

    pub fn shake(&mut self, pixels: f32) {
        self.shake = self.shake.max(pixels);
    }

    /// Whole screen pixels keep the tiles from shimmering; the small offset keeps samples off the texels' edges.
    fn snapped(&self, centre: Vec2) -> Vec2 {
        let zoom = self.frame.height().max(1) as f32 / VIEW.y;
        ((centre * zoom).round() + 0.04) / zoom
    }

    pub fn sees(&self, at: Vec2, margin: f32) -> bool {
        (at - self.centre).abs().cmplt(VIEW / 2.0 + margin).all()
    }

    /// A place in tiles as a share of the screen, from its top left.
    pub fn on_screen(&self, at: Vec2) -> Vec2 {
        (at * TILE - self.centre) / VIEW * Vec2::new(1.0, -1.0) + 0.5
    }
}

fn letterbox(
    screen: Res<State<Screen>>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut camera: Single<&mut Camera, With<IsDefaultUiCamera>>,
    mut lens: ResMut<Lens>,
    mut cursor: ResMut<Cursor>,
) {
    let whole = window.physical_size().max(UVec2::ONE);
    let size = (VIEW * (whole.as_vec2() / VIEW).min_element()).round().as_uvec2().clamp(UVec2::ONE, whole);
    let size = if *screen.get() == Screen::Editor { whole } else { size };
    let corner = (whole - size) / 2;
    lens.frame = URect::from_corners(corner, corner + size);
    // Shake is left out, or every blast would spoil the aim.
    (cursor.frame, cursor.world) =
        (lens.frame.as_rect(), Rect::from_center_size(lens.snapped(lens.rest) / TILE, VIEW / TILE));
    if camera.viewport.as_ref().is_none_or(|old| (old.physical_position, old.physical_size) != (corner, size)) {
        camera.viewport = Some(Viewport { physical_position: corner, physical_size: size, ..default() });
    }
}

pub fn follow(
    time: Res<Time>,
    session: Option<Res<Session>>,
    town_walk: Option<Res<TownWalk>>,
    latch: Res<Latch>,
    settings: Res<Settings>,
    mut changed: MessageReader<StageChanged>,
    mut lens: ResMut<Lens>,
) {
    let seconds = time.delta_secs();
    let cut = changed.read().count() > 0;
    let mut wanted = Vec2::ZERO;
    let mut eagerness = 9.0;
    if let Some(session) = &session {
        let (sim, player) = (&session.sim, session.place(&session.sim.player().body));
        let aim = latch.aim_at.filter(|_| session.is_played_by_hand()).map_or(sim.player().aim * 6.0, |at| at - player);
        wanted = player + aim.clamp_length_max(14.0) * AIM_LEAD;
        let to_boss = sim.boss().body.at - player;
        if sim.quest().boss_is_entering {
            // The boss is above the middle, clear of its name.
            (wanted, eagerness) =
                (player + to_boss - to_boss.clamp_length_max(8.0) * Vec2::new(0.4, 0.1) - Vec2::Y * 0.5, 5.0);
        } else if sim.boss().is_alive() {
            wanted += (to_boss * 0.22).clamp_length_max(2.2);
        }
        // Little of the void beyond the walls is shown; the top keeps room for the clock.
        let map = sim.setup().walls().size().as_vec2();
        let half = VIEW / TILE / 2.0;
        let low = half - Vec2::new(4.0, 3.0);
        let high = map - half + Vec2::new(4.0, 3.0);
        wanted = wanted.clamp(low.min(map / 2.0), high.max(map / 2.0)) * TILE;
    } else if let Some(town_walk) = town_walk {
        let map = town_walk.site().obstacles.size().as_vec2();
        let play = (map / 2.0 - VIEW / TILE / 2.0).max(Vec2::ZERO);
        (wanted, eagerness) =
            ((town_walk.her.at + Vec2::Y * 0.3).clamp(map / 2.0 - play, map / 2.0 + play) * TILE, 5.0);
    }
    if cut {
        *lens = Lens { rest: wanted, frame: lens.frame, ..default() };
    }
    lens.rest.smooth_nudge(&wanted, eagerness, seconds);
    lens.kick.smooth_nudge(&Vec2::ZERO, 18.0, seconds);
    lens.shake = (lens.shake - seconds * 14.0).max(0.0);
    let now = time.elapsed_secs();
    let jolt = lens.kick + Vec2::new(wave(now, 17.0), wave(now, 23.0)) * lens.shake;
    lens.centre = lens.snapped(lens.rest + if settings.screen_shake { jolt } else { Vec2::ZERO });
}
