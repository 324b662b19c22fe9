//! This frame's actions, written into the command that the next tick takes.

use bevy::prelude::*;
use bevy::window::CursorMoved;
use leafwing_input_manager::prelude::ActionState;

use super::{Action, Controls, Cursor, InUse, PointerId, button_of};
use crate::game::{Game, Latch, Screen, Session};
use crate::profile::{Control, Device, Settings};
use crate::sim::{Button, Command, MOST_PLAYERS, Monster, Player, Sim};

/// A stick's aim is drawn this share of the way to a monster within so many radians of it.
const ASSIST_SHARE: f32 = 0.7;
const ASSIST_RADIANS: f32 = 0.2;

const DOUBLE_TAP_SECONDS: f32 = 0.24;

/// What is remembered of the controls between frames, to tell new presses and double taps.
#[derive(Default)]
pub struct ControlState {
    /// The buttons that were down on the last frame.
    down: Command,
    /// The trigger was pulled in a menu or on a widget, and has not been let go since.
    trigger_spent: bool,
    /// The mouse does not aim again until it moves.
    mouse_put_down: bool,
    /// A finger that went down on the stage itself.
    aiming_finger: Option<PointerId>,
    /// The directions that were down on the last frame, and the last one tapped, with when.
    walked: [bool; 4],
    tapped: Option<(usize, f32)>,
}

/// All that one player's command is made from.
struct Hands<'a> {
    actions: &'a ActionState<Action>,
    cursor: &'a Cursor,
    device: Device,
    has_moved_mouse: bool,
}

pub fn latch_actions(
    (controls, cursor, in_use): (Controls, Res<Cursor>, Res<InUse>),
    (screen, settings, game): (Res<State<Screen>>, Res<Settings>, Res<Game>),
    (session, time): (Option<Res<Session>>, Res<Time<Real>>),
    mut moves: MessageReader<CursorMoved>,
    mut latch: ResMut<Latch>,
    mut states: Local<[ControlState; MOST_PLAYERS]>,
) {
    let (has_moved_mouse, no_pointers) = (moves.read().count() > 0, Cursor::default());
    let playing = session.as_deref().filter(|_| *screen.get() == Screen::Playing);
    for (seat, state) in states.iter_mut().enumerate() {
        // A weapon is tried by whoever asked to.
        let holder =
            if playing.is_some_and(|session| session.range.is_some()) { seat ^ game.co_op.in_menu } else { seat };
        let (cursor, device) = if holder == 0 { (&*cursor, in_use.device) } else { (&no_pointers, Device::Pad) };
        let hands = Hands { actions: controls.of(holder).0, cursor, device, has_moved_mouse };
        let fighter = playing.and_then(|session| Some((session.sim.players().iter().nth(seat)?, &session.sim)));
        if seat == 0 || game.co_op.has_person() {
            latch_one(hands, fighter, (&settings, time.elapsed_secs()), latch.of_seat(seat), state);
        }
    }
}

fn latch_one(
    Hands { actions, cursor, device, has_moved_mouse }: Hands,
    playing: Option<(&Player, &Sim)>,
    (settings, now): (&Settings, f32),
    latch: &mut Latch,
    hands: &mut ControlState,
) {
    // Edges are found here, since leafwing reports a half-pulled trigger as newly pressed on every frame.
    let is_down = |control: Control| actions.button_value(&control.into()) > 0.5;
    let buttons = || Control::every().into_iter().filter_map(|control| Some((control, button_of(control)?)));
    let down = buttons_down(actions);
    let before = std::mem::replace(&mut hands.down, down);
    let on_widget = |control| {
        cursor.claimed.contains(&PointerId::Mouse)
            && settings.bindings.input(control, Device::KeyboardMouse) == Some("MouseLeft")
    };

    hands.trigger_spent =
        down.has(Button::Fire) && (hands.trigger_spent || playing.is_none() || on_widget(Control::Fire));
    hands.mouse_put_down &= !has_moved_mouse;
    let warp_short = latch.warp_short.take();
    let taps_twice = hands.taps_twice(Control::WALK.map(is_down), now);
    let mut held = Command { aim: latch.held.aim, ..Command::default() };
    let Some((her, sim)) = playing else {
        latch.held = held;
        return;
    };

    held = held.walking(walk_of(actions) + cursor.stick);

    let fresh = cursor
        .pointers
        .iter()
        .find(|pointer| pointer.began && pointer.id != PointerId::Mouse && !cursor.claimed.contains(&pointer.id));
    let finger = fresh.or_else(|| cursor.pointers.iter().find(|pointer| Some(pointer.id) == hands.aiming_finger));
    hands.aiming_finger = finger.map(|finger| finger.id);
    let stick = actions.axis_pair(&Action::AimStick);
    let keys = direction(actions, Control::AIM);
    if stick != Vec2::ZERO || keys != Vec2::ZERO {
        held = held.aiming(if keys == Vec2::ZERO { assisted(stick, her, sim) } else { keys });
    } else if device == Device::Pad && held.walk != [0, 0] && !down.has(Button::Fire) {
        held = held.aiming(held.walk_direction());
    } else if let Some(finger) = finger {
        held = held.aiming(cursor.in_world(finger) - her.body.at);
    }
    hands.mouse_put_down |= held.aim != latch.held.aim || finger.is_some();
    if hands.mouse_put_down {
        latch.aim_at = None;
    } else if let Some(mouse) = cursor.mouse().filter(|_| !cursor.claimed.contains(&PointerId::Mouse)) {
        latch.aim_at = Some(cursor.in_world(mouse));
    }

    let pulled = down.has(Button::Fire) && !hands.trigger_spent;
    if pulled || keys != Vec2::ZERO || finger.is_some() || settings.auto_fire && sim.clock().started {
        held = held.with(Button::Fire);
    }
    if held.has(Button::Fire) && !latch.held.has(Button::Fire) {
        latch.tap(Button::Fire);
    }
    latch.held = held;

    if taps_twice && settings.double_tap_dash && her.build.can_dash {
        latch.tap(Button::Dash);
    }
    if down.has(Button::Warp) && her.build.can_warp && !on_widget(Control::Warp) {
        latch.warp_short = Some(
            latch.aim_at.map_or(0.0, |at| (sim.setup().rules().sky.warp.range - at.distance(her.body.at)).max(0.0)),
        );
    } else if let Some(tiles_short) = warp_short {
        latch.warp(tiles_short);
    }
    for (control, button) in buttons().filter(|(_, button)| ![Button::Fire, Button::Warp].contains(button)) {
        if down.has(button) && !before.has(button) && !on_widget(control) {
            latch.tap(button);
        }
    }
}

impl ControlState {
    fn taps_twice(&mut self, down: [bool; 4], now: f32) -> bool {
        let before = std::mem::replace(&mut self.walked, down);
        let Some(way) = (0..4).find(|&way| down[way] && !before[way]) else { return false };
        let is_second = self.tapped.is_some_and(|(last, then)| last == way && now - then < DOUBLE_TAP_SECONDS);
        self.tapped = (!is_second).then_some((way, now));
        is_second
    }
}

fn direction(actions: &ActionState<Action>, controls: [Control; 4]) -> Vec2 {
    let [up, down, left, right] = controls.map(|control| f32::from(actions.button_value(&control.into()) > 0.5));
    Vec2::new(right - left, up - down)
}

/// The buttons of a fight that are held.
pub fn buttons_down(actions: &ActionState<Action>) -> Command {
    let held = Control::every().into_iter().filter(|&control| actions.button_value(&control.into()) > 0.5);
    held.filter_map(button_of).fold(Command::default(), Command::with)
}

pub fn walk_of(actions: &ActionState<Action>) -> Vec2 {
    direction(actions, Control::WALK) + actions.axis_pair(&Action::WalkStick)
}

fn assisted(aim: Vec2, player: &Player, sim: &Sim) -> Vec2 {
    let (her, range) = (player.body.at, player.build.shot.range);
    let places = sim.all::<Monster>().filter(|monster| monster.is_alive()).map(|monster| monster.body.at);
    let in_sight = places.filter(|&at| (0.1..range).contains(&at.distance(her)) && sim.setup().walls().sees(her, at));
    let errors = in_sight.map(|at| aim.angle_to(at - her)).filter(|error| error.abs() < ASSIST_RADIANS);
    errors
        .min_by(|a, b| a.abs().total_cmp(&b.abs()))
        .map_or(aim, |error| Vec2::from_angle(error * ASSIST_SHARE).rotate(aim))
}
