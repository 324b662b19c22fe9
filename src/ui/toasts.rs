//! Notices, at the foot of the screen, and achievements, at its right, under the minimap. They slide in one at a time, and leave
//! by themselves.

use bevy::prelude::*;

use super::theme::{self, Typeface, layer};
use super::town::cards::SHARD;
use super::widgets::{column, picture, row, stack, well};
use crate::game::{Game, Screen};
use crate::profile::News;
use crate::text::Phrase;
use crate::view::{Art, Frame, Sounds, ease_out};

const LEAST_SECONDS: f32 = 2.0;
const NEWS_SECONDS: f32 = 2.8;
const LETTERS_PER_S: f32 = 20.0;
const SLIDE_SECONDS: f32 = 0.3;

/// Its age and how long it stays, in seconds, and where it slides in from.
#[derive(Component)]
pub struct Toast(f32, f32, Vec2);

impl Toast {
    fn place(&self) -> UiTransform {
        let away = self.2 * (1.0 - ease_out(self.0 / SLIDE_SECONDS) + ease_out((self.0 - self.1) / SLIDE_SECONDS));
        UiTransform::from_translation(Val2::px(away.x, away.y))
    }
}

pub fn show(
    mut commands: Commands,
    time: Res<Time<Real>>,
    font: Res<Typeface>,
    art: Res<Art>,
    (mut game, screen): (ResMut<Game>, Res<State<Screen>>),
    mut sounds: ResMut<Sounds>,
    mut toasts: Query<(Entity, &mut Toast, &mut UiTransform)>,
) {
    if let Ok((entity, mut toast, mut transform)) = toasts.single_mut() {
        // The first frame is long, and must not use up a notice from start-up.
        toast.0 += time.delta_secs().min(0.25);
        *transform = toast.place();
        if toast.0 > toast.1 + SLIDE_SECONDS {
            commands.entity(entity).despawn();
        }
        return;
    }
    let strip = |toast: Toast, node: Node| {
        (toast.place(), toast, Node { position_type: PositionType::Absolute, ..node }, GlobalZIndex(layer::DIALOG + 1))
    };
    let card = well(Node { padding: UiRect::axes(px(20), px(10)), ..row(16.0) }, theme::ACCENT);
    // The second player's cards are where an achievement would be.
    let has_room = *screen.get() != Screen::Boons || !game.co_op.has_person();
    if !game.notices.is_empty() {
        let notice = game.notices.remove(0);
        game.notices.retain(|other| *other != notice);
        let words = game.lang.say(&notice);
        let toast = Toast(0.0, LEAST_SECONDS + words.len() as f32 / LETTERS_PER_S, Vec2::Y * 240.0);
        commands.spawn((
            strip(toast, Node { bottom: px(28), width: percent(100), ..column(0.0) }),
            children![(card, children![font.paragraph(words, 26.0, theme::TEXT, 1100.0, Justify::Center)])],
        ));
    } else if has_room && !game.news.is_empty() && std::ptr::eq(art.content(), &*game.library.content) {
        // Its picture is of today's data, so it waits while a replay of other data is shown.
        let news = game.news.remove(0);
        let (icon, heading, line, shards) = tell(news, &game, &art);
        let words = (
            stack(400.0, 0.0),
            children![font.text(game.lang.say(&heading), 24.0, theme::ACCENT), font.text(line, 20.0, theme::TEXT)],
        );
        let reward = (
            row(6.0),
            if shards > 0 { Visibility::Inherited } else { Visibility::Hidden },
            children![picture(art.spirit("shard"), 3.0), font.text(format!("+{shards}"), 30.0, SHARD)],
        );
        let icon = picture(icon.clone(), 64.0 / icon.rect.size().max_element());
        let corner = Node { top: px(290), right: px(14), ..column(0.0) };
        commands.spawn((
            strip(Toast(0.0, NEWS_SECONDS, Vec2::X * 700.0), corner),
            children![(card, children![icon, words, reward])],
        ));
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
        News::Synergy(id) => (
            art.frame(art.look("Routes", "synergy"), 0.0),
            Phrase::new("news-synergy").with("name", content.level_up.synergies.title(id, lang)),
            content.level_up.synergies.about(id, lang),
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
