//! Devices become actions, and actions become the next command.

mod actions;
mod devices;
mod keycaps;
mod latch;
mod pointers;
mod prompts;
mod rumble;
mod seats;
mod taps;
mod town_walk;

use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy::window::{CursorMoved, WindowFocused};
use leafwing_input_manager::plugin::InputManagerSystem;
use leafwing_input_manager::prelude::*;

pub use actions::{Action, MenuAction, button_of, is_input};
pub use devices::{InUse, Presses};
pub(crate) use keycaps::follow_keyboard_layout;
pub(crate) use latch::buttons_down;
pub use pointers::{Cursor, Pointer, PointerId};
pub use prompts::{Prompts, label_of};
pub(crate) use seats::Controls;
pub use seats::PartnerPad;

use crate::game::Phase;
use crate::sim::MOST_PLAYERS;

pub fn plugin(app: &mut App) {
    app.add_plugins((InputManagerPlugin::<Action>::default(), InputManagerPlugin::<MenuAction>::default()))
        .add_plugins((taps::plugin::<KeyCode>, taps::plugin::<MouseButton>))
        .insert_resource(ClashStrategy::PressAll)
        .init_resource::<Cursor>()
        .init_resource::<InUse>()
        .init_resource::<PartnerPad>()
        .init_resource::<Prompts>()
        .init_resource::<keycaps::Keycaps>()
        .add_message::<CursorMoved>()
        .add_message::<WindowFocused>()
        .add_systems(Startup, |mut commands: Commands| {
            for seat in 0..MOST_PLAYERS {
                commands.spawn((seats::Seat(seat), InputMap::<Action>::default(), InputMap::<MenuAction>::default()));
            }
        })
        .add_systems(
            PreUpdate,
            (
                seats::claim_pad,
                devices::take_alt_enter,
                devices::notice_use,
                actions::rebind,
                keycaps::learn,
                prompts::relabel,
                pointers::gather,
            )
                .chain()
                .after(InputSystems)
                .before(InputManagerSystem::Unify),
        )
        .add_systems(
            Update,
            (
                seats::pass_menu,
                latch::latch_actions,
                town_walk::steer,
                town_walk::toggle_inventory,
                devices::pause_when_asked_or_away,
            )
                .chain()
                .in_set(Phase::Input),
        )
        .add_systems(Update, rumble::rumble.in_set(Phase::View));
}
