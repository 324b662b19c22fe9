//! Dash and warp.

use bevy::prelude::{Res, ResMut, Vec2};

use crate::map::{Distances, cell_of};
use crate::sim::event::Events;
use crate::sim::setup::FlowField;
use crate::sim::{Body, Button, Event, Players, StageSetup};

/// A warp ends with a short hover, so that the player can see where she is before she has to flap.
const HOVER_TICKS: u32 = 10;

pub fn dash(setup: Res<StageSetup>, mut players: Players, mut events: ResMut<Events>) {
    let rules = &setup.rules().sky.dash;
    for player in players.up_mut() {
        if player.dashing == 1 {
            player.velocity = player.velocity.clamp_length_max(player.build.walk_tiles_per_s);
        }
        (player.dashing, player.dash_cooldown) =
            (player.dashing.saturating_sub(1), player.dash_cooldown.saturating_sub(1));
        let cost = rules.cost * player.build.move_cost;
        let possible =
            player.build.can_dash && player.dash_cooldown == 0 && player.stamina >= cost && !player.is_held();
        if player.dash_press.starts(player.tap(Button::Dash), possible, &setup, &mut events) {
            player.stamina -= cost;
            player.velocity =
                player.command.walk_direction().normalize_or(player.command.aim_direction()) * rules.tiles_per_s;
            (player.dashing, player.dash_cooldown, player.grounded) =
                (rules.lasts, player.build.cooldown(rules.cooldown), 0);
            events.say_of(player.seat, Event::Dashed);
        }
    }
}

/// Where a warp comes down: through walls, but never inside one, nor anywhere that the player could not walk back from.
pub(in crate::sim) fn landing(setup: &StageSetup, flow: &Distances, body: &Body, aim: Vec2, tiles_short: f32) -> Vec2 {
    let tiles = (setup.rules().sky.warp.range - tiles_short).max(0.0);
    let mut places = (0..(tiles * 4.0) as u32).map(|back| body.at + aim * (tiles - back as f32 / 4.0));
    places
        .find(|&at| flow.to(cell_of(at)).is_some())
        .map_or(body.at, |at| setup.walls().slide(at, body.radius, Vec2::ZERO))
}

pub fn warp(setup: Res<StageSetup>, flow: Res<FlowField>, mut players: Players, mut events: ResMut<Events>) {
    for player in players.up_mut() {
        player.warp_cooldown = player.warp_cooldown.saturating_sub(1);
        if !player.command.has(Button::Warp) {
            continue;
        }
        let rules = &setup.rules().sky.warp;
        let from = player.body.at;
        let cost = rules.cost * player.build.move_cost;
        if !player.build.can_warp || player.warp_cooldown > 0 || player.stamina < cost || player.is_held() {
            events.say_of(player.seat, Event::Refused);
            continue;
        }
        let to =
            landing(&setup, &flow.0, &player.body, player.command.aim_direction(), player.command.warp_tiles_short());
        player.stamina -= cost;
        (player.body, player.warp_cooldown, player.grounded) =
            (Body::new(to, player.body.radius), player.build.cooldown(rules.cooldown), 0);
        player.airborne = player.airborne.max(HOVER_TICKS);
        player.flight = player.flight.max(player.flap_lasts(&setup));
        events.say_of(player.seat, Event::Warped { from, to });
    }
}
