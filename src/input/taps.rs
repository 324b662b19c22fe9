//! leafwing samples only what is held, so it misses a press and release that fall within one frame.

use std::hash::Hash;

use bevy::prelude::*;

/// Holds such a tap down until the next frame.
pub fn stretch<T: Copy + Eq + Hash + Send + Sync + 'static>(
    mut input: ResMut<ButtonInput<T>>,
    mut stretched: Local<Vec<T>>,
) {
    for button in stretched.drain(..) {
        input.release(button);
    }
    stretched.extend(input.get_just_pressed().filter(|&&button| !input.pressed(button)));
    for &button in stretched.iter() {
        input.clear_just_released(button);
        input.press(button);
    }
}
