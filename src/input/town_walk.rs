//! The controls between stages, and the inventory's key.

use bevy::prelude::*;
use leafwing_input_manager::prelude::ActionState;

use super::latch::walk_of;
use super::{Action, Cursor, MenuAction, Presses};
use crate::game::{Hero, Screen, Session, TownRequest, TownWalk};
use crate::map::centre_of;
use crate::profile::{Control, Device};

pub fn steer(
    actions: Single<(&ActionState<Action>, &ActionState<MenuAction>)>,
    (screen, cursor, presses): (Res<State<Screen>>, Res<Cursor>, Presses),
    mut town_walk: If<ResMut<TownWalk>>,
    mut requests: MessageWriter<TownRequest>,
    mut was_down: Local<bool>,
) {
    let (play, menu) = *actions;
    let down = play.button_value(&Control::Interact.into()) > 0.5 || menu.pressed(&MenuAction::Confirm);
    // The press that brought the player here must be let go first.
    let talks = !std::mem::replace(&mut *was_down, down) && down && !town_walk.is_added();
    town_walk.wish = Vec2::ZERO;
    if *screen.get() != Screen::Town {
        return;
    }
    let pointer = cursor.pointers.iter().max_by_key(|pointer| pointer.down).filter(|_| !cursor.on_menu);
    let towards = pointer.map_or(Vec2::ZERO, |pointer| cursor.in_world(pointer) - town_walk.her.at);
    town_walk.wish = (walk_of(play) + if towards.length() > 0.5 { towards } else { Vec2::ZERO }).clamp_length_max(1.0);
    let number = presses
        .on(Device::KeyboardMouse)
        .and_then(|key| key.strip_prefix("Digit").or(key.strip_prefix("Numpad"))?.parse().ok());
    let is_pointed_at = |index: usize| {
        pointer.is_some_and(|pointer| {
            cursor.began_beside_menu
                && cursor.in_world(pointer).distance(centre_of(town_walk.site().spots[index].cell) + Vec2::Y * 0.7)
                    < 1.5
        })
    };
    let nearby = (0..town_walk.site().spots.len())
        .find(|&index| is_pointed_at(index))
        .or(town_walk.nearby().filter(|_| talks))
        .map(|index| index + 1);
    requests.write_batch(nearby.or(number).map(TownRequest::Visit));
}

pub fn toggle_inventory(
    actions: Single<&ActionState<Action>>,
    screen: Res<State<Screen>>,
    hero: Option<Res<Hero>>,
    session: Option<Res<Session>>,
    mut next: ResMut<NextState<Screen>>,
    mut was_down: Local<bool>,
) {
    let down = actions.button_value(&Control::Inventory.into()) > 0.5;
    if std::mem::replace(&mut *was_down, down) || !down || hero.is_none() {
        return;
    }
    match (screen.get(), session) {
        (Screen::Inventory, Some(_)) => next.set(Screen::Playing),
        (Screen::Inventory, None) => next.set(Screen::Town),
        (Screen::Town, _) => next.set(Screen::Inventory),
        (Screen::Playing, Some(session)) if session.takes_choices() => next.set(Screen::Inventory),
        _ => {}
    }
}
