//! The controls between stages, and the inventory's key.

use bevy::prelude::*;

use super::latch::walk_of;
use super::{Controls, Cursor, MenuAction, Presses};
use crate::game::{Game, Hero, PartnerRequest, Screen, Session, TownRequest, TownWalk};
use crate::map::centre_of;
use crate::profile::{Control, Device};
use crate::sim::MOST_PLAYERS;

pub fn steer(
    controls: Controls,
    (screen, cursor, presses): (Res<State<Screen>>, Res<Cursor>, Presses),
    mut town_walk: If<ResMut<TownWalk>>,
    (mut requests, mut partners): (MessageWriter<TownRequest>, MessageWriter<PartnerRequest>),
    mut was_down: Local<[bool; MOST_PLAYERS]>,
) {
    let [talks, partner_talks] = std::array::from_fn(|seat| {
        let (play, menu) = controls.of(seat);
        let down = play.button_value(&Control::Interact.into()) > 0.5 || menu.pressed(&MenuAction::Confirm);
        // The press that brought the player here must be let go first.
        !std::mem::replace(&mut was_down[seat], down) && down && !town_walk.is_added()
    });
    (town_walk.wish, town_walk.partner_wish) = (Vec2::ZERO, Vec2::ZERO);
    if *screen.get() != Screen::Town {
        return;
    }
    let pointer = cursor.pointers.iter().max_by_key(|pointer| pointer.down).filter(|_| !cursor.on_menu);
    let towards = pointer.map_or(Vec2::ZERO, |pointer| cursor.in_world(pointer) - town_walk.her.at);
    town_walk.wish =
        (walk_of(controls.of(0).0) + if towards.length() > 0.5 { towards } else { Vec2::ZERO }).clamp_length_max(1.0);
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
    town_walk.partner_wish = walk_of(controls.of(1).0).clamp_length_max(1.0);
    partners.write_batch(town_walk.near(1).filter(|_| partner_talks).map(|index| PartnerRequest::Visit(index + 1)));
}

pub fn toggle_inventory(
    (controls, mut game): (Controls, ResMut<Game>),
    screen: Res<State<Screen>>,
    hero: Option<Res<Hero>>,
    session: Option<Res<Session>>,
    mut next: ResMut<NextState<Screen>>,
    mut was_down: Local<[bool; MOST_PLAYERS]>,
) {
    let down = std::array::from_fn(|seat| controls.of(seat).0.button_value(&Control::Inventory.into()) > 0.5);
    let pressed = std::mem::replace(&mut *was_down, down).into_iter().zip(down).position(|(was, is)| is && !was);
    let Some(seat) = pressed.filter(|_| hero.is_some()) else { return };
    next.set(match (screen.get(), session) {
        (Screen::Inventory, _) if seat != game.co_op.in_menu => return,
        (Screen::Inventory, Some(_)) => Screen::Playing,
        (Screen::Inventory, None) => Screen::Town,
        (Screen::Town, _) => Screen::Inventory,
        (Screen::Playing, Some(session))
            if session.takes_choices() && session.range.as_ref().is_none_or(|_| seat == game.co_op.in_menu) =>
        {
            Screen::Inventory
        }
        _ => return,
    });
    Game::give_menu_to(&mut game, seat);
}
