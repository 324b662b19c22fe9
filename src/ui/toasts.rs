//! Notices and achievements, which slide in at the foot of the screen, one at a time, and leave by themselves.

use bevy::prelude::*;

use super::theme::{self, Typeface, layer};
use super::town::cards::SHARD;
use super::widgets::{column, picture, row, stack, well};
use crate::game::Game;
use crate::profile::News;
use crate::text::Phrase;
use crate::view::{Art, Frame, Sounds, ease_out};

const LEAST_SECONDS: f32 = 2.0;
const NEWS_SECONDS: f32 = 2.8;
const LETTERS_PER_S: f32 = 20.0;
const SLIDE_SECONDS: f32 = 0.3;

/// Its age, and how long it stays, in seconds.
#[derive(Component)]
pub struct Toast(f32, f32);

pub fn show(
    mut commands: Commands,
    time: Res<Time<Real>>,
    font: Res<Typeface>,
    art: Res<Art>,
    mut game: ResMut<Game>,
    mut sounds: ResMut<Sounds>,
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
        return;
    }
    let strip = Node { position_type: PositionType::Absolute, bottom: px(28), width: percent(100), ..column(0.0) };
    let strip = (strip, hidden(1.0), GlobalZIndex(layer::DIALOG + 1));
    let card = well(Node { padding: UiRect::axes(px(28), px(14)), ..row(20.0) }, theme::ACCENT);
    if !game.notices.is_empty() {
        let notice = game.notices.remove(0);
        game.notices.retain(|other| *other != notice);
        let words = game.lang.say(&notice);
        let toast = Toast(0.0, LEAST_SECONDS + words.len() as f32 / LETTERS_PER_S);
        commands.spawn((
            toast,
            strip,
            children![(card, children![font.paragraph(words, 26.0, theme::TEXT, 1100.0, Justify::Center)])],
        ));
    } else if !game.news.is_empty() {
        let news = game.news.remove(0);
        let (icon, heading, line, shards) = tell(news, &game, &art);
        let words = (
            stack(560.0, 0.0),
            children![font.text(game.lang.say(&heading), 28.0, theme::ACCENT), font.text(line, 22.0, theme::TEXT)],
        );
        let reward = (
            row(6.0),
            if shards > 0 { Visibility::Inherited } else { Visibility::Hidden },
            children![picture(art.spirit("shard"), 3.0), font.text(format!("+{shards}"), 30.0, SHARD)],
        );
        let icon = picture(icon.clone(), 72.0 / icon.rect.size().max_element());
        commands.spawn((Toast(0.0, NEWS_SECONDS), strip, children![(card, children![icon, words, reward])]));
        sounds.play("achievement");
    }
}

/// Its picture, its two lines, and the shards that it paid.
fn tell(news: News, game: &Game, art: &Art) -> (Frame, Phrase, String, u32) {
    let (lang, content) = (game.lang, &game.library.content);
    match news {
        News::Achievement(id) => {
            let all = &content.achievements;
            (
                art.frame(all[id].icon, 0.0),
                Phrase::new("news-achievement").with("name", all.title(id, lang)),
                all[id].goal.words(lang),
                all[id].shards,
            )
        }
        News::Class(id) => (
            art.frame(art.pose(content.classes[id].sheet, "idle"), 0.0),
            Phrase::new("news-class").with("name", content.classes.title(id, lang)),
            lang.text("news-class-where"),
            0,
        ),
        News::Reward(index) => {
            let reward = &content.bestiary.rewards[index];
            (
                art.spirit("capture"),
                Phrase::new("news-bestiary").with("caught", reward.caught),
                lang.about("bestiary-reward", &reward.caught.to_string()).unwrap_or_default(),
                reward.shards,
            )
        }
    }
}
