//! Notices that slide in at the foot of the screen, one at a time, and leave by themselves.

use bevy::prelude::*;

use super::theme::{self, Typeface, layer};
use super::widgets::{column, well};
use crate::game::Game;
use crate::view::ease_out;

const LEAST_SECONDS: f32 = 2.0;
const LETTERS_PER_S: f32 = 20.0;
const SLIDE_SECONDS: f32 = 0.3;

/// Its age, and how long it stays, in seconds.
#[derive(Component)]
pub struct Toast(f32, f32);

pub fn show(
    mut commands: Commands,
    time: Res<Time<Real>>,
    font: Res<Typeface>,
    mut game: ResMut<Game>,
    mut toasts: Query<(Entity, &mut Toast, &mut UiTransform)>,
) {
    let hidden = |share: f32| UiTransform::from_translation(Val2::px(0.0, 240.0 * share));
    if let Ok((entity, mut toast, mut transform)) = toasts.single_mut() {
        // The first frame is long, and must not use up a notice from start-up.
        toast.0 += time.delta_secs().min(0.25);
        *transform = hidden(1.0 - ease_out(toast.0 / SLIDE_SECONDS) + ease_out((toast.0 - toast.1) / SLIDE_SECONDS));
        if toast.0 > toast.1 + SLIDE_SECONDS {
            commands.entity(entity).despawn();
        }
    } else if !game.notices.is_empty() {
        let notice = game.notices.remove(0);
        game.notices.retain(|other| *other != notice);
        let words = font.paragraph(game.lang.say(&notice), 26.0, theme::TEXT, 1100.0, Justify::Center);
        let card = well(Node { padding: UiRect::axes(px(28), px(16)), ..default() }, theme::ACCENT);
        let strip = Node { position_type: PositionType::Absolute, bottom: px(28), width: percent(100), ..column(0.0) };
        commands.spawn((
            Toast(0.0, LEAST_SECONDS + game.lang.say(&notice).len() as f32 / LETTERS_PER_S),
            strip,
            hidden(1.0),
            GlobalZIndex(layer::DIALOG + 1),
            children![(card, children![words])],
        ));
    }
}
