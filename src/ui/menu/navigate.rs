//! Moving the focus and pressing, by keys, pad, mouse and touch.

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::{AccumulatedMouseScroll, MouseScrollUnit};
use bevy::prelude::*;
use bevy::window::CursorMoved;
use leafwing_input_manager::prelude::ActionState;

use super::commands::MenuCommandRunner;
use super::looks::Track;
use super::{Menu, MenuCommand, Modal, Widget};
use crate::game::{Request, Screen};
use crate::input::{Action, Controls, Cursor, MenuAction, PointerId, buttons_down};
use crate::profile::Dial;
use crate::sim::Command;
use crate::ui::widgets::area_of;
use crate::view::{Lens, Sounds};

/// The screens that a fight can spring on the player. At first they ignore everything. After that, a key or click that
/// also fights answers them only once all such have rested for a moment.
pub const UNASKED: [Screen; 3] = [Screen::Offer, Screen::Boons, Screen::Results];
const DEAF_SECONDS: f32 = 0.3;
pub const GUARD_SECONDS: f32 = 0.7;
const REPEAT_AFTER_SECONDS: f32 = 0.45;
const REPEAT_EVERY_SECONDS: f32 = 0.09;
/// A pointer that travels further than this, in interface pixels, is scrolling and not pressing.
const DRAG_PIXELS: f32 = 24.0;

/// What menu input remembers between frames: key repeat, and what a pointer has hold of.
#[derive(Default)]
pub struct NavigationState {
    /// The direction held, and the seconds until it repeats.
    held: Option<(IVec2, f32)>,
    grip: Option<Grip>,
    screen: Option<Screen>,
    /// The fight's buttons that were down on the last frame.
    fighting: Command,
}

/// A pointer that is down.
struct Grip {
    id: PointerId,
    item: Option<usize>,
    from: Vec2,
    scroll: f32,
    dragged: bool,
}

/// What is needed to find the widget under the mouse or a finger.
#[derive(SystemParam)]
pub struct Pointing<'w, 's> {
    cursor: ResMut<'w, Cursor>,
    lens: Res<'w, Lens>,
    wheel: Res<'w, AccumulatedMouseScroll>,
    moves: MessageReader<'w, 's, CursorMoved>,
    widgets: Query<
        'w,
        's,
        (&'static Widget, &'static ComputedNode, &'static UiGlobalTransform, Option<&'static CalculatedClip>),
    >,
    tracks: Query<'w, 's, (&'static Track, &'static ComputedNode, &'static UiGlobalTransform)>,
}

pub fn navigate(
    time: Res<Time<Real>>,
    controls: Controls,
    mut pointing: Pointing,
    mut menu: ResMut<Menu>,
    mut sounds: ResMut<Sounds>,
    mut runner: MenuCommandRunner,
    (mut state, mut partners): (Local<NavigationState>, Local<NavigationState>),
) {
    let menu = &mut *menu;
    let seat = runner.seat();
    let actions = controls.of(seat).1;
    let seconds = time.delta_secs();
    if let Some(press) = menu.pending.take() {
        return runner.pull(press, menu);
    }
    if std::mem::replace(&mut state.screen, menu.screen) != menu.screen {
        state.grip = None;
    }
    let (step, partners_step) = (state.step(actions, seconds), partners.step(controls.of(1).1, seconds));
    if menu.items.is_empty() || menu.screen == Some(Screen::Town) {
        // A direction that was held for walking does not repeat in the menu that opens next.
        state.held.iter_mut().chain(&mut partners.held).for_each(|(_, wait)| *wait = f32::INFINITY);
    }
    // The D-pad drinks potions too, but a step answers nothing.
    let is_pressed = state.fights(controls.of(0).0) & (step == IVec2::ZERO)
        | partners.fights(controls.of(1).0) & (partners_step == IVec2::ZERO);
    let is_mashed = menu.guard > 0.0 && (is_pressed || pointing.cursor.pointers.iter().any(|pointer| pointer.began));
    menu.guard = if is_mashed { GUARD_SECONDS } else { menu.guard - seconds };
    let deaf = is_mashed || menu.screen.is_some_and(|screen| UNASKED.contains(&screen)) && menu.age < DEAF_SECONDS;
    (menu.age, menu.since_press) = (menu.age + seconds, menu.since_press + seconds);
    let retry = MenuCommand::Ask(Request::Retry);
    if actions.just_pressed(&MenuAction::Retry)
        && menu.modal.is_none()
        && !deaf
        && menu.items.iter().any(|item| item.press == retry)
    {
        return runner.pull(retry, menu);
    }
    if menu.items.is_empty() || deaf || matches!(menu.modal, Some(Modal::Listening(..))) {
        state.grip = None;
        return;
    }
    if let Some(press) = menu.steer_partner(partners_step, controls.of(1).1, &mut sounds) {
        runner.pull(press, menu);
    }
    let focus = menu.focus;
    let mut press = if seat == 0 { pointing.point(menu, &mut state.grip, &mut runner, &mut sounds) } else { None };
    if menu.takes_keys() {
        match menu.focused() {
            Some(&MenuCommand::Slide(dial)) if step.x != 0 => {
                let wanted = runner.settings.percent(dial) as f32 + (step.x * Dial::STEP as i32) as f32;
                if runner.turn(dial, wanted) {
                    sounds.play("ui_click");
                }
            }
            Some(&MenuCommand::Set(flag, turns_on)) if step.x != 0 && menu.row_of_focus().len() == 1 => {
                press = Some(MenuCommand::Set(flag, turns_on)).filter(|_| turns_on == (step.x > 0));
            }
            _ if step != IVec2::ZERO => press = menu.move_focus(step),
            _ => {}
        }
        if actions.just_pressed(&MenuAction::Confirm) {
            press = menu.focused().cloned();
        }
        let back = if menu.modal.is_some() { Some(MenuCommand::Close) } else { menu.back.clone() };
        if let Some(back) = back.filter(|_| actions.just_pressed(&MenuAction::Back)) {
            sounds.play("ui_back");
            return runner.pull(back, menu);
        }
    }
    if let Some(press) = press {
        sounds.play("ui_click");
        runner.pull(press, menu);
    } else if menu.focus != focus {
        sounds.play("ui_hover");
    }
}

impl NavigationState {
    /// Whether one of the fight's buttons has just gone down.
    fn fights(&mut self, play: &ActionState<Action>) -> bool {
        let down = buttons_down(play);
        down.buttons & !std::mem::replace(&mut self.fighting, down).buttons != 0
    }

    /// The direction pressed on this frame, or held long enough to repeat. Down is positive.
    fn step(&mut self, actions: &ActionState<MenuAction>, seconds: f32) -> IVec2 {
        let ways = [
            (MenuAction::Up, IVec2::NEG_Y),
            (MenuAction::Down, IVec2::Y),
            (MenuAction::Left, IVec2::NEG_X),
            (MenuAction::Right, IVec2::X),
        ];
        let way = ways.into_iter().find(|(action, _)| actions.pressed(action)).map(|(_, way)| way);
        let (wait, fires) = match self.held {
            // A slow frame must not turn one tap into two.
            Some((held, wait)) if Some(held) == way && wait > 0.0 => (wait - seconds.min(0.05), false),
            Some((held, _)) if Some(held) == way => (REPEAT_EVERY_SECONDS, true),
            _ => (REPEAT_AFTER_SECONDS, true),
        };
        self.held = way.map(|way| (way, wait));
        way.filter(|_| fires).unwrap_or_default()
    }
}

impl Menu {
    /// Moves the second player's own cursor, if she has one, and returns what she presses.
    fn steer_partner(
        &mut self,
        step: IVec2,
        actions: &ActionState<MenuAction>,
        sounds: &mut Sounds,
    ) -> Option<MenuCommand> {
        let count = Some(self.partners_items().len()).filter(|&count| count > 0)?;
        if step != IVec2::ZERO {
            self.partner_focus =
                (self.partner_focus.min(count - 1) as i32 + step.element_sum()).rem_euclid(count as i32) as usize;
            sounds.play("ui_hover");
        }
        self.partner_focused().filter(|_| actions.just_pressed(&MenuAction::Confirm)).cloned()
    }

    fn rows(&self) -> Vec<Vec<usize>> {
        let mut live: Vec<usize> = (0..self.items.len()).filter(|&index| self.is_live(index)).collect();
        live.sort_by_key(|&index| self.items[index].row);
        live.chunk_by(|&a, &b| self.items[a].row == self.items[b].row).map(<[usize]>::to_vec).collect()
    }

    fn row_of_focus(&self) -> Vec<usize> {
        self.rows().into_iter().find(|row| row.contains(&self.focus)).unwrap_or_default()
    }

    /// Moves the focus, round the ends. Moving along a row of tabs opens them, and that press is returned.
    fn move_focus(&mut self, step: IVec2) -> Option<MenuCommand> {
        let rows = self.rows();
        let (y, x) = rows
            .iter()
            .enumerate()
            .find_map(|(y, row)| Some((y, row.iter().position(|&index| index == self.focus)?)))?;
        let round = |at: usize, by: i32, count: usize| (at as i32 + by).rem_euclid(count as i32) as usize;
        let step = if rows.len() == 1 { IVec2::X * step.element_sum() } else { step };
        let row = &rows[round(y, step.y, rows.len())];
        let from_tab = matches!(self.focused(), Some(MenuCommand::Tab(_)));
        let open_tab = row.iter().copied().find(|&index| self.items[index].press == MenuCommand::Tab(self.tab));
        self.focus = if step.y == 0 {
            row[round(x, step.x, row.len())]
        } else {
            open_tab.unwrap_or(row[if from_tab { 0 } else { x.min(row.len() - 1) }])
        };
        self.reveal = true;
        self.focused()
            .filter(|press| {
                step.y == 0
                    && row.len() > 1
                    && matches!(press, MenuCommand::Tab(_))
                    && self.items[row[0]].press == MenuCommand::Tab(0)
            })
            .cloned()
    }
}

impl Pointing<'_, '_> {
    fn item_at(&self, at: Vec2, menu: &Menu) -> Option<usize> {
        let mut live = self.widgets.iter().filter(|(widget, ..)| menu.is_live(widget.index));
        let under = live.find(|(_, node, place, clip)| {
            area_of(node, place).contains(at) && clip.is_none_or(|clip| clip.clip.contains(at))
        });
        under.map(|(widget, ..)| widget.index)
    }

    /// A press happens when the pointer is let go, so that a list can be dragged by its items.
    fn point(
        &mut self,
        menu: &mut Menu,
        grip: &mut Option<Grip>,
        runner: &mut MenuCommandRunner,
        sounds: &mut Sounds,
    ) -> Option<MenuCommand> {
        let to_interface = 1.0 / self.lens.interface_zoom();
        menu.scroll -= self.wheel.delta.y * if self.wheel.unit == MouseScrollUnit::Line { 56.0 } else { to_interface };
        let hovering = self.moves.read().count() > 0 && grip.is_none();
        if let Some(mouse) = self.cursor.mouse().filter(|_| hovering) {
            menu.focus = self.item_at(mouse.at, menu).unwrap_or(if menu.screen == Some(Screen::Town) {
                usize::MAX
            } else {
                menu.focus
            });
        }
        if let Some(pointer) = self.cursor.pointers.iter().find(|pointer| pointer.began) {
            let item = self.item_at(pointer.at, menu);
            let only_looks = pointer.id != PointerId::Mouse
                && item.is_some_and(|item| {
                    item != menu.focus
                        && menu.items[item].has_details
                        && matches!(menu.items[item].press, MenuCommand::Run(_))
                });
            menu.focus = item.unwrap_or(menu.focus);
            *grip = Some(Grip { id: pointer.id, item, from: pointer.at, scroll: menu.scroll, dragged: only_looks });
        }
        let was_beside = grip.as_ref().is_some_and(|grip| grip.item.is_none());
        self.cursor.began_beside_menu = was_beside && self.cursor.on_menu;
        self.cursor.on_menu = !was_beside;
        let held = grip.as_mut()?;
        let press = held.item.filter(|&item| menu.is_live(item)).map(|item| menu.items[item].press.clone());
        let Some(pointer) = self.cursor.pointers.iter().find(|pointer| pointer.id == held.id && pointer.down) else {
            let dismisses = matches!(menu.modal, Some(Modal::DropDown(_) | Modal::Typing(_)));
            return if grip.take()?.dragged { None } else { press.or(dismisses.then_some(MenuCommand::Close)) };
        };
        let track = self
            .tracks
            .iter()
            .find(|(track, ..)| press == Some(MenuCommand::Slide(track.0)))
            .map(|(track, node, place)| (track.0, area_of(node, place)));
        match track.filter(|(_, area)| held.from.x > area.min.x - DRAG_PIXELS / to_interface) {
            Some((dial, area)) => {
                let (least, most) = (*dial.range().start() as f32, *dial.range().end() as f32);
                held.dragged = true;
                if runner.turn(dial, least.lerp(most, (pointer.at.x - area.min.x) / area.width().max(1.0))) {
                    sounds.play("ui_click");
                }
            }
            None => {
                let travel = (pointer.at - held.from) * to_interface;
                held.dragged |=
                    travel.y.abs() > DRAG_PIXELS && (menu.scrolls || self.item_at(pointer.at, menu) != held.item);
                if held.dragged {
                    menu.scroll = held.scroll - travel.y;
                }
            }
        }
        None
    }
}
