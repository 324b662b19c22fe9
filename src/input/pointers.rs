//! The mouse and the fingers, as one kind of thing.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerId {
    Mouse,
    Finger(u64),
}

/// The mouse or one finger, as it is on this frame.
#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub id: PointerId,
    /// In physical pixels, from the top left of the 16:9 view.
    pub at: Vec2,
    pub began: bool,
    pub down: bool,
}

/// Where the pointers are, and what `view` and `ui` make of them.
#[derive(Resource, Default)]
pub struct Cursor {
    pub pointers: Vec<Pointer>,
    /// Written by `view`: the view's place in the window in physical pixels, and the part of the map in it in tiles.
    pub frame: Rect,
    pub world: Rect,
    /// Written by `ui`: the pointers that went down on a widget, and how far the on-screen pad is pushed.
    pub claimed: Vec<PointerId>,
    pub stick: Vec2,
    /// Written by `ui`: false while a pointer is held that went down beside a menu's items.
    pub on_menu: bool,
    /// That pointer has only just gone down.
    pub began_beside_menu: bool,
}

impl Cursor {
    /// The place on the map, in tiles, under a pointer.
    pub fn in_world(&self, pointer: &Pointer) -> Vec2 {
        let share = pointer.at / self.frame.size().max(Vec2::ONE);
        self.world.min + Vec2::new(share.x, 1.0 - share.y) * self.world.size()
    }

    pub fn mouse(&self) -> Option<&Pointer> {
        self.pointers.iter().find(|pointer| pointer.id == PointerId::Mouse)
    }
}

pub fn gather(
    window: Single<&Window, With<PrimaryWindow>>,
    mouse: Res<ButtonInput<MouseButton>>,
    touches: Res<Touches>,
    mut cursor: ResMut<Cursor>,
) {
    let Cursor { pointers, frame, .. } = &mut *cursor;
    pointers.clear();
    let (began, down) = (mouse.just_pressed(MouseButton::Left), mouse.pressed(MouseButton::Left));
    pointers.extend(window.physical_cursor_position().map(|at| Pointer {
        id: PointerId::Mouse,
        at: at - frame.min,
        began,
        down,
    }));
    // A quick tap has ended by the time it is seen.
    let brief = touches.iter_just_pressed().filter(|touch| touches.get_pressed(touch.id()).is_none());
    for touch in touches.iter().chain(brief) {
        let at = touch.position() * window.scale_factor() - frame.min;
        pointers.push(Pointer {
            id: PointerId::Finger(touch.id()),
            at,
            began: touches.just_pressed(touch.id()),
            down: true,
        });
    }
}
