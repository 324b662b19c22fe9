//! The last seconds before a defeat, shown again behind its results and in a picture among them.
//!
//! What is kept is the canvas of each frame, so the rules and the recording know nothing of it.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::TILE;
use super::camera::Lens;
use super::canvas::{Canvas, Painting};
use crate::game::{Screen, Session, StageChanged};

const KEPT_SECONDS: f32 = 3.0;
/// Of the fall itself.
const AFTER_SECONDS: f32 = 0.35;
const FRAMES_PER_S: f32 = 30.0;
/// The blow is shown at half speed from so long before it, and the last frame stays for a moment.
const SLOW_SECONDS: f32 = 0.4;
const HELD_SECONDS: f32 = 0.4;

struct Moment {
    /// In seconds of play.
    when: f32,
    centre: Vec2,
    widening: f32,
    player: Vec2,
    painting: Painting,
}

/// The frames that were last painted of the stage.
#[derive(Resource, Default)]
pub struct LastMoments {
    moments: VecDeque<Moment>,
    played: f32,
    /// Seconds into the showing, and where the player is then in the picture of the world.
    showing: Option<(f32, Vec2)>,
    picture: Vec2,
}

impl LastMoments {
    /// While they are being shown: the part of the world's picture that is this large and has the player in it.
    pub(crate) fn crop(&self, size: Vec2) -> Option<Rect> {
        let (_, player) = self.showing?;
        Some(Rect::from_center_size(player.round().clamp(size / 2.0, self.picture - size / 2.0), size))
    }
}

pub fn keep_or_show(
    (time, screen, session): (Res<Time>, Res<State<Screen>>, Option<Res<Session>>),
    mut changed: MessageReader<StageChanged>,
    mut last: ResMut<LastMoments>,
    mut canvas: ResMut<Canvas>,
    mut lens: ResMut<Lens>,
) {
    let last = &mut *last;
    if changed.read().count() > 0 {
        *last = LastMoments::default();
    }
    let Some(session) = session else { return };
    if *screen.get() == Screen::Playing && session.over_for.is_none_or(|seconds| seconds < AFTER_SECONDS) {
        last.played += time.delta_secs();
        if last.moments.back().is_some_and(|moment| last.played - moment.when < 0.95 / FRAMES_PER_S) {
            return;
        }
        let expired = last.moments.pop_front_if(|moment| last.played - moment.when > KEPT_SECONDS + AFTER_SECONDS);
        let mut painting = expired.map(|moment| moment.painting).unwrap_or_default();
        painting.copy(&canvas.painting);
        let player = session.place(&session.sim.players().nearest(lens.centre / TILE).body) * TILE;
        last.moments.push_back(Moment {
            when: last.played,
            centre: lens.centre,
            widening: lens.widening,
            player,
            painting,
        });
        return;
    }
    let is_defeat = *screen.get() == Screen::Results && session.sim.outcome().is_some() && !session.is_cleared();
    let Some(first) = last.moments.front().filter(|_| is_defeat) else { return };
    let (length, shown) = (last.played - first.when, last.showing.map_or(0.0, |(seconds, _)| seconds));
    let pace = if shown > length - AFTER_SECONDS - SLOW_SECONDS { 0.5 } else { 1.0 };
    let shown = (shown + time.delta_secs() * pace) % (length + HELD_SECONDS);
    let moment = last.moments.iter().rfind(|moment| moment.when <= first.when + shown).unwrap_or(first);
    canvas.painting.copy(&moment.painting);
    (lens.centre, lens.widening, last.picture) = (moment.centre, moment.widening, lens.picture());
    last.showing = Some((shown, (moment.player - moment.centre.round()) * Vec2::new(1.0, -1.0) + last.picture / 2.0));
}
