//! leafwing samples only what is held, so it misses a press and release that fall within one frame.

use std::hash::Hash;

use bevy::input::InputSystems;
use bevy::prelude::*;

#[derive(Resource)]
struct Stretched<T: Send + Sync + 'static>(Vec<T>);

pub fn plugin<T: Copy + Eq + Hash + Send + Sync + 'static>(app: &mut App) {
    app.insert_resource(Stretched::<T>(Vec::new())).add_systems(
        PreUpdate,
        (release::<T>.before(InputSystems), stretch::<T>.after(InputSystems).before(super::seats::claim_pad)),
    );
}

/// Holds such a tap down until the next frame.
fn stretch<T: Copy + Eq + Hash + Send + Sync + 'static>(
    mut input: ResMut<ButtonInput<T>>,
    mut stretched: ResMut<Stretched<T>>,
) {
    stretched.0.extend(input.get_just_pressed().filter(|&&button| !input.pressed(button)));
    for &button in &stretched.0 {
        input.clear_just_released(button);
        input.press(button);
    }
}

fn release<T: Copy + Eq + Hash + Send + Sync + 'static>(
    mut input: ResMut<ButtonInput<T>>,
    mut stretched: ResMut<Stretched<T>>,
) {
    stretched.0.drain(..).for_each(|button| input.release(button));
}
