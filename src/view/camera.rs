//! The camera: a 16:9 view that follows the player, leads her aim, and kicks. It widens to hold two.

use bevy::camera::Viewport;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::{TILE, hue, wave};
use crate::game::{Latch, Phase, Screen, Session, StageChanged, TownWalk};
use crate::input::Cursor;
use crate::profile::Settings;

/// In pixels of art: 30 x 17 tiles.
pub const VIEW: Vec2 = Vec2::new(480.0, 270.0);
/// What the interface is laid out for, in its own pixels.
const INTERFACE: Vec2 = Vec2::new(1920.0, 1080.0);
const AIM_LEAD: f32 = 0.15;
/// What the view can grow to for two players. At this, a pixel of art is still whole at 720 and 1080 lines.
pub(super) const WIDEST: f32 = 4.0 / 3.0;
/// In tiles: what is shown round the two, both sides together.
const MARGIN: Vec2 = Vec2::new(15.0, 10.0);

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
    /// The share by which the view is larger than [`VIEW`], and whether it may be at all in this stage.
    pub(super) widening: f32,
    pub(super) can_widen: bool,
    /// The share by which the interface is larger than it was laid out.
    pub(crate) interface_growth: f32,
    rest: Vec2,
    kick: Vec2,
    shake: f32,
}

impl Lens {
    /// In pixels of art.
    pub(super) fn view(&self) -> Vec2 {
        VIEW * (1.0 + self.widening)
    }

    /// The size of the world's picture: the widest view, and a pixel all round for the window's camera to slide over.
    pub(super) fn picture(&self) -> Vec2 {
        (VIEW * if self.can_widen { WIDEST } else { 1.0 }).round() + 2.0
    }

    pub fn kick(&mut self, by: Vec2) {
        self.kick = (self.kick + by).clamp_length_max(8.0);
    }

    pub fn shake(&mut self, pixels: f32) {
        self.shake = self.shake.max(pixels);
    }

    /// Whole screen pixels keep the tiles from shimmering; the small offset keeps samples off the texels' edges.
    fn snapped(&self, centre: Vec2) -> Vec2 {
        let zoom = self.frame.height().max(1) as f32 / self.view().y;
        ((centre * zoom).round() + 0.04) / zoom
    }

    pub fn sees(&self, at: Vec2, margin: f32) -> bool {
        (at - self.centre).abs().cmplt(self.view() / 2.0 + margin).all()
    }

    /// A place in tiles as a share of the screen, from its top left.
    pub fn on_screen(&self, at: Vec2) -> Vec2 {
        (at * TILE - self.centre) / self.view() * Vec2::new(1.0, -1.0) + 0.5
    }

    /// The size of the screen in the interface's pixels.
    pub(crate) fn interface(&self) -> Vec2 {
        INTERFACE / (1.0 + self.interface_growth)
    }

    /// A place in tiles in the interface's pixels.
    pub(crate) fn on_interface(&self, at: Vec2) -> Vec2 {
        self.on_screen(at) * self.interface()
    }

    /// The window's physical pixels to one of the interface's.
    pub(crate) fn interface_zoom(&self) -> f32 {
        self.frame.height().max(1) as f32 / self.interface().y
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
        (lens.frame.as_rect(), Rect::from_center_size(lens.snapped(lens.rest) / TILE, lens.view() / TILE));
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
    let (mut eagerness, mut widening) = (9.0, 0.0);
    if let Some(session) = &session {
        let sim = &session.sim;
        let places = sim.players().present().map(|player| session.place(&player.body));
        let span = places.fold(Rect::EMPTY, |span, place| span.union_point(place));
        let player = span.center();
        let aim = latch.aim_at.filter(|_| session.is_played_by_hand()).map_or(sim.player().aim * 6.0, |at| at - player);
        if sim.players().is_co_op() {
            (wanted, widening) =
                (player, ((span.size() + MARGIN) * TILE / VIEW).max_element().clamp(1.0, WIDEST) - 1.0);
        } else {
            wanted = player + aim.clamp_length_max(14.0) * AIM_LEAD;
        }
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
        let half = lens.view() / TILE / 2.0;
        let low = half - Vec2::new(4.0, 3.0);
        let high = map - half + Vec2::new(4.0, 3.0);
        wanted = wanted.clamp(low.min(map / 2.0), high.max(map / 2.0)) * TILE;
    } else if let Some(town_walk) = town_walk {
        let map = town_walk.site().obstacles.size().as_vec2();
        let play = (map / 2.0 - VIEW / TILE / 2.0).max(Vec2::ZERO);
        let middle = town_walk.her.at.midpoint(town_walk.partner.unwrap_or(town_walk.her).at);
        (wanted, eagerness) = ((middle + Vec2::Y * 0.3).clamp(map / 2.0 - play, map / 2.0 + play) * TILE, 5.0);
    }
    if cut {
        *lens =
            Lens { rest: wanted, frame: lens.frame, widening, interface_growth: lens.interface_growth, ..default() };
    }
    lens.can_widen = session.is_some_and(|session| session.sim.players().seats() > 1);
    // It draws back quickly, and closes in slowly.
    let pace = if widening > lens.widening { 6.0 } else { 1.2 };
    lens.widening.smooth_nudge(&widening, pace, seconds);
    lens.widening *= f32::from(lens.can_widen);
    lens.rest.smooth_nudge(&wanted, eagerness, seconds);
    lens.kick.smooth_nudge(&Vec2::ZERO, 18.0, seconds);
    lens.shake = (lens.shake - seconds * 14.0).max(0.0);
    let now = time.elapsed_secs();
    let jolt = lens.kick + Vec2::new(wave(now, 17.0), wave(now, 23.0)) * lens.shake;
    lens.centre = lens.snapped(lens.rest + if settings.screen_shake { jolt } else { Vec2::ZERO });
}
