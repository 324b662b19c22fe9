//! Devices become actions, and actions become the next command.

mod actions;
mod taps;

use bevy::input::InputSystems;
use bevy::input::gamepad::GamepadConnectionEvent;
use bevy::prelude::*;
use bevy::window::{CursorMoved, WindowFocused};
use leafwing_input_manager::plugin::InputManagerSystem;
use leafwing_input_manager::prelude::*;

pub use actions::{Action, MenuAction};

use crate::game::{Latch, Phase, Screen, Session};
use crate::sim::{Button, Command};

pub fn plugin(app: &mut App) {
    app.add_plugins((InputManagerPlugin::<Action>::default(), InputManagerPlugin::<MenuAction>::default()))
        .insert_resource(ClashStrategy::PressAll)
        .init_resource::<Cursor>()
        .add_message::<CursorMoved>()
        .add_message::<WindowFocused>()
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Action::bindings(), MenuAction::bindings()));
        })
        .add_systems(
            PreUpdate,
            (taps::stretch::<KeyCode>, taps::stretch::<MouseButton>)
                .after(InputSystems)
                .before(InputManagerSystem::Unify),
        )
        .add_systems(Update, (latch_actions, pause_when_away.run_if(in_state(Screen::Playing))).in_set(Phase::Input));
}

/// What input needs to know of the mouse cursor. `view` and `ui` write it.
#[derive(Resource, Default)]
pub struct Cursor {
    /// In tiles.
    pub in_world: Option<Vec2>,
    pub over_widget: bool,
}

#[derive(Default)]
struct Hands {
    /// The buttons that were down on the last frame.
    down: Command,
    /// The trigger was pulled in a menu or on a widget, and has not been let go since.
    trigger_spent: bool,
    aiming_by_direction: bool,
}

fn latch_actions(
    actions: Single<&ActionState<Action>>,
    screen: Res<State<Screen>>,
    cursor: Res<Cursor>,
    mut moves: MessageReader<CursorMoved>,
    mut latch: ResMut<Latch>,
    mut hands: Local<Hands>,
) {
    // Edges are found here, since leafwing reports a half-pulled trigger as newly pressed on every frame.
    let pressed = Action::BUTTONS.into_iter().filter(|(action, _)| actions.button_value(action) > 0.5);
    let down = pressed.fold(Command::default(), |down, (_, button)| down.with(button));
    let before = std::mem::replace(&mut hands.down, down);
    let playing = *screen.get() == Screen::Playing;
    hands.trigger_spent =
        down.has(Button::Fire) && (hands.trigger_spent || !playing || cursor.over_widget && !before.has(Button::Fire));
    let mut held = Command { aim: latch.held.aim, ..Command::default() };
    if !playing {
        latch.held = held;
        return;
    }

    held = held.walking(actions.axis_pair(&Action::Move));
    let (stick, arrows) = (actions.axis_pair(&Action::Aim), actions.axis_pair(&Action::AimAndFire));
    if stick + arrows != Vec2::ZERO {
        held = held.aiming(stick + arrows);
        hands.aiming_by_direction = true;
    } else if moves.read().count() > 0 {
        hands.aiming_by_direction = false;
    }
    if arrows != Vec2::ZERO || down.has(Button::Fire) && !hands.trigger_spent {
        held = held.with(Button::Fire);
    }
    latch.held = held;
    latch.aim_at =
        cursor.in_world.filter(|_| !hands.aiming_by_direction).or(latch.aim_at.filter(|_| !hands.aiming_by_direction));
    for (_, button) in Action::BUTTONS {
        if down.has(button) && !before.has(button) && (button != Button::Fire || held.has(button)) {
            latch.tap(button);
        }
    }
}

fn pause_when_away(
    menu: Single<&ActionState<MenuAction>>,
    session: If<Res<Session>>,
    mut focus: MessageReader<WindowFocused>,
    mut pads: MessageReader<GamepadConnectionEvent>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let away =
        focus.read().last().is_some_and(|change| !change.focused) | pads.read().any(|change| change.disconnected());
    if session.over_for.is_none() && (menu.just_pressed(&MenuAction::Pause) || away && session.is_played_by_hand()) {
        screen.set(Screen::Paused);
    }
}
