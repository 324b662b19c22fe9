//! Which pad is the second player's, and whose device works a menu. All other devices are the first player's.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use leafwing_input_manager::prelude::ActionState;

use super::{Action, Cursor, InUse, MenuAction, Presses};
use crate::game::{Game, Screen, Session};
use crate::profile::Device;

/// Marks the entity that has a seat's input maps and actions.
#[derive(Component)]
pub struct Seat(pub usize);

/// What each player is doing on this frame.
#[derive(SystemParam)]
pub struct Controls<'w, 's> {
    seats: Query<'w, 's, (&'static Seat, &'static ActionState<Action>, &'static ActionState<MenuAction>)>,
}

impl Controls<'_, '_> {
    pub fn of(&self, seat: usize) -> (&ActionState<Action>, &ActionState<MenuAction>) {
        let (_, play, menu) = self.seats.iter().find(|(own, ..)| own.0 == seat).expect("each seat has its entity");
        (play, menu)
    }
}

/// The second player's pad.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct PartnerPad {
    pub pad: Option<Entity>,
    /// It does nothing until the press that claimed it has been let go, and likewise when it is given back.
    pub(super) is_armed: bool,
}

impl PartnerPad {
    /// A person has the second seat, and no pad.
    pub fn is_missing(&self, game: &Game) -> bool {
        game.co_op.has_person() && self.pad.is_none()
    }
}

pub fn claim_pad(
    (pads, presses, session): (Query<(Entity, &Gamepad)>, Presses, Option<Res<Session>>),
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    (mut game, mut in_use, mut own): (ResMut<Game>, ResMut<InUse>, ResMut<PartnerPad>),
    (mut has_played, mut came_with, mut backed_out): (Local<bool>, Local<InUse>, Local<Option<Entity>>),
) {
    // A friend may try a stick before she presses Start. So the first player's device is the one that opened the screen.
    if screen.is_changed() || !*has_played {
        *came_with = *in_use;
    }
    *has_played |= *in_use != InUse::default() || presses.on(Device::KeyboardMouse).is_some();
    // Once the keys are in use again, that pad may be a friend's after all.
    backed_out.take_if(|_| presses.on(Device::KeyboardMouse).is_some());
    let is_seated = game.co_op.has_person();
    let is_wanted = is_seated || *screen.get() == Screen::Join;
    if let Some(pad) = own.pad {
        // Then it was the first player, who had only changed device.
        if !is_seated && pads.get(pad).is_ok_and(|(_, pad)| pad.just_pressed(GamepadButton::East)) {
            *backed_out = Some(pad);
        }
        let is_at_rest = pads.get(pad).map(|(_, pad)| pad.get_pressed().next().is_none());
        own.set_if_neq(match is_at_rest {
            Ok(is_at_rest) if is_wanted => PartnerPad { is_armed: own.is_armed || is_at_rest, ..*own },
            Ok(false) => PartnerPad { is_armed: false, ..*own },
            _ => PartnerPad::default(),
        });
        return;
    }
    let first = if is_seated { *in_use } else { *came_with };
    let mut free = pads.iter().filter(|(pad, _)| first.device != Device::Pad || first.pad != Some(*pad));
    let asks = |pad: &Gamepad| pad.get_just_pressed().any(|button| is_seated || *button == GamepadButton::Start);
    let is_for_one =
        session.is_some_and(|session| session.run.is_for_one || session.racing.is_some() || session.is_watched());
    let may_join = *has_played && screen.takes_a_partner() && !is_for_one;
    let Some((pad, _)) =
        free.find(|&(id, pad)| asks(pad) && (is_wanted || *backed_out != Some(id))).filter(|_| is_wanted || may_join)
    else {
        return;
    };
    (*own, *in_use) = (PartnerPad { pad: Some(pad), is_armed: false }, first);
    if !is_wanted {
        game.co_op.open(*screen.get(), &mut next);
    }
}

/// A menu that is nobody's own goes to whoever last used it.
pub fn pass_menu(
    (controls, cursor, own): (Controls, Res<Cursor>, Res<PartnerPad>),
    screen: Res<State<Screen>>,
    mut game: ResMut<Game>,
) {
    let is_shared = !screen.is_personal() && !screen.is_for_both_at_once();
    let has_pressed = |seat| !controls.of(seat).1.get_just_pressed().is_empty();
    if own.pad.is_none() || is_shared && (has_pressed(0) || cursor.pointers.iter().any(|pointer| pointer.began)) {
        Game::give_menu_to(&mut game, 0);
    } else if is_shared && has_pressed(1) {
        Game::give_menu_to(&mut game, 1);
    }
}
