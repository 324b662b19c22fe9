//! The short scene of an expedition. Its outcome is already rolled and saved.

use bevy::prelude::*;

use crate::game::{Game, Hero, Screen};
use crate::text::Phrase;
use crate::ui::menu::{Menu, MenuCommand, Page};
use crate::ui::theme::{self, ZOOM, layer};
use crate::ui::widgets::{picture, well};
use crate::view::{Art, ease_out, wave};

const SIZE: Vec2 = Vec2::new(240.0, 64.0);
const FLOOR: f32 = 55.0;
/// In seconds: the character walks, the two fight while the dice roll, and one of them falls.
const MEETS: f32 = 1.3;
const DECIDED: f32 = 2.5;
const OVER: f32 = 3.7;

/// The part that a picture plays in the expedition's scene.
#[derive(Component, Clone, Copy)]
pub enum Actor {
    Trail(f32),
    Eunbi,
    Foe,
    Die(u32),
}

pub fn build(page: &mut Page) {
    let (Some(report), lang) = (page.ui.hero.and_then(|hero| hero.report.as_ref()), page.ui.lang) else { return };
    let heading = Phrase::new("expedition-heading")
        .with("dungeon", page.ui.game.library.content.rules.dungeons.title(report.dungeon, lang));
    page.panel(layer::INVENTORY, lang.say(&heading), theme::ACCENT, |panel, ui| {
        let frame = Node {
            width: px(SIZE.x * (ZOOM + 1.0)),
            height: px(SIZE.y * (ZOOM + 1.0)),
            overflow: Overflow::clip(),
            ..default()
        };
        panel.spawn(well(frame, theme::RIM)).with_children(|scene| {
            for actor in
                [Actor::Trail(0.0), Actor::Trail(SIZE.x), Actor::Foe, Actor::Eunbi, Actor::Die(0), Actor::Die(1)]
            {
                scene.spawn((actor, picture(ui.art.pixel.clone(), 0.0)));
            }
        });
        ui.button(panel, lang.text("expedition-skip"), MenuCommand::Go(Screen::Report));
        ui.on_back(MenuCommand::Go(Screen::Report));
    });
}

pub fn animate(
    (menu, art, game, hero): (Res<Menu>, Res<Art>, Res<Game>, If<Res<Hero>>),
    mut actors: Query<(&Actor, &mut Node, &mut ImageNode)>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let (Some(report), now, false) = (&hero.report, menu.age(), actors.is_empty()) else { return };
    let to_go = (MEETS - now).max(0.0) * 110.0;
    let since = now - DECIDED;
    let her = art.sheets().name(game.library.content.classes[hero.character.class_id(&game.library.content)].sheet);
    let pose = |sheet, wins: bool| {
        let (pose, age) = if now < MEETS {
            ("walk", now)
        } else if since < 0.0 {
            ("attack", now % 0.3)
        } else if wins {
            ("cheer", since)
        } else {
            ("die", since)
        };
        art.frame(art.look(sheet, pose), age)
    };
    let lunge = if (MEETS..DECIDED).contains(&now) { 5.0 * wave(now, 3.3) } else { 0.0 };
    let foe = ["GoblinChief", "RoachQueen", "HourglassLich"][report.dungeon.index() as usize % 3];
    for (actor, mut node, mut image) in &mut actors {
        // Each by the middle of its foot.
        let (frame, at) = match *actor {
            Actor::Trail(offset) => {
                (art.frame(art.look("Trail", "idle"), 0.0), Vec2::new(offset - SIZE.x / 2.0 + to_go, SIZE.y))
            }
            Actor::Eunbi => (pose(her, report.cleared), Vec2::new(92.0 + lunge, FLOOR + 2.0)),
            Actor::Foe => (pose(foe, !report.cleared), Vec2::new(148.0 + to_go + lunge, FLOOR + 4.0)),
            Actor::Die(index) => {
                let pips = (report.gold[1].wrapping_add(report.health[1] * (index + 1))) % 3
                    + if report.cleared { 3 } else { 0 };
                let frame = if since < 0.0 {
                    art.frame(art.look("Dice", "roll"), now + index as f32 * 0.2)
                } else {
                    art.variant(art.look("Dice", "faces"), pips)
                };
                let bounce = wave(now + index as f32 * 0.1, 1.6).abs() * 8.0 * (-since).clamp(0.0, 1.0);
                (frame, Vec2::new(26.0 + index as f32 * 20.0, 44.0 * ease_out(now - MEETS + 0.4) - bounce))
            }
        };
        let size = frame.rect.size();
        let zoom = ZOOM + 1.0;
        *node = Node {
            position_type: PositionType::Absolute,
            left: px((at.x - size.x / 2.0) * zoom),
            top: px((at.y - size.y) * zoom),
            width: px(size.x * zoom),
            height: px(size.y * zoom),
            ..default()
        };
        *image =
            ImageNode { image: frame.image, rect: Some(frame.rect), flip_x: matches!(actor, Actor::Foe), ..default() };
    }
    if now > OVER {
        screen.set(Screen::Report);
    }
}
