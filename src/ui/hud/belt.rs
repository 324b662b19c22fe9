//! Along the bottom: flap, the potions and the three skills. Each can be clicked.

use bevy::prelude::*;

use super::Parts;
use super::live::{Now, live};
use crate::content::Potion;
use crate::game::{Latch, Screen};
use crate::input::{Action, Cursor};
use crate::sim::{Button, Chest};
use crate::text::Phrase;
use crate::ui::theme;
use crate::ui::widgets::{Parent, column, cover, picture, row, well};
use crate::view::{Frame, hue};

#[derive(Component)]
pub struct Presses(Button);

/// What a button shows.
struct Face {
    icon: Option<Frame>,
    ready: bool,
    /// The share of its cooldown that is left.
    cooling: f32,
    note: String,
    cost: String,
}

fn face(button: Button, now: &Now) -> Face {
    let (player, content) = (now.player, &now.sim.arena().content);
    let blank = Face { icon: None, ready: false, cooling: 0.0, note: String::new(), cost: String::new() };
    if let Some(slot) = Button::SKILLS.iter().position(|&skill| skill == button) {
        let Some(known) = player.loadout.skills[slot] else { return blank };
        let skill = &content.skills[known.skill];
        return Face {
            icon: Some(now.art.frame(skill.icon, 0.0)),
            ready: player.cooldowns[slot] == 0 && player.mana >= skill.mana,
            cooling: player.cooldowns[slot] as f32 / skill.cooldown as f32,
            note: now.lang.say(&Phrase::new("hud-level").with("level", known.level)),
            cost: skill.mana.to_string(),
        };
    }
    if let Some((potion, _)) = Potion::ALL.into_iter().zip(Button::POTIONS).find(|(_, key)| *key == button) {
        let count = player.loadout.potions[potion as usize];
        return Face {
            icon: Some(now.art.frame(content.items.all[content.items.potions[potion as usize]].look, 0.0)),
            ready: count > 0 && player.potion_cooldown == 0,
            cooling: player.potion_cooldown as f32 / content.rules.player.potion_cooldown.max(1) as f32,
            note: format!("×{count}"),
            ..blank
        };
    }
    let cost = if player.airborne > 0 { content.rules.flap.air_cost } else { content.rules.flap.cost };
    Face { icon: Some(now.art.icon("flap")), ready: player.stamina >= cost, ..blank }
}

fn slot(parent: &mut Parent, parts: &Parts, button: Button, side: f32, key: String) {
    let corner = |left, right, top, bottom| Node {
        position_type: PositionType::Absolute,
        left,
        right,
        top,
        bottom,
        ..default()
    };
    let tint = live(move |now| if face(button, now).ready { Color::WHITE } else { Color::srgb(0.55, 0.53, 0.62) });
    let icon = (
        picture(parts.art.icon("star"), theme::ZOOM),
        tint,
        live(move |now| face(button, now).icon.unwrap_or_else(|| now.art.icon("star"))),
    );
    let shade = live(move |now| {
        let cooling = face(button, now).cooling;
        UiTransform {
            scale: Vec2::new(1.0, cooling),
            translation: Val2::percent(0.0, 50.0 * (1.0 - cooling)),
            ..default()
        }
    });
    let lit = (
        Node {
            border: UiRect::all(px(3)),
            border_radius: BorderRadius::all(px(10)),
            ..corner(px(-3), px(-3), px(-3), px(-3))
        },
        BorderColor::all(theme::ACCENT),
    );
    let square = Node { width: px(side), height: px(side), justify_content: JustifyContent::Center, ..row(0.0) };
    let contents = children![
        (icon, live(move |now| face(button, now).icon.is_some())),
        (
            Node { border_radius: BorderRadius::all(px(7)), ..cover() },
            BackgroundColor(theme::INK.with_alpha(0.8)),
            shade,
            live(move |now| face(button, now).cooling > 0.0)
        ),
        (lit, live(move |now| face(button, now).ready)),
        (
            corner(Val::Auto, px(5), Val::Auto, px(1)),
            children![parts.reading(21.0, Color::WHITE, move |now| face(button, now).note)]
        ),
        (
            corner(px(5), Val::Auto, px(1), Val::Auto),
            children![parts.reading(21.0, hue::CYAN, move |now| face(button, now).cost)]
        ),
    ];
    let key = parts.font.label(key, 24.0, theme::TEXT, theme::INK);
    parent
        .spawn((column(4.0), children![(well(square, theme::RIM), Interaction::None, Presses(button), contents), key]));
}

pub fn build(hud: &mut Parent, parts: &Parts) {
    let bottom = |left, right| Node {
        position_type: PositionType::Absolute,
        left,
        right,
        bottom: px(14),
        align_items: AlignItems::End,
        ..row(12.0)
    };
    hud.spawn(bottom(px(28), Val::Auto))
        .with_children(|left| slot(left, parts, Button::Flap, 88.0, parts.lang.text("key-space")));
    hud.spawn(bottom(Val::Auto, px(28))).with_children(|right| {
        Button::POTIONS.into_iter().for_each(|button| slot(right, parts, button, 80.0, Action::key_for(button)));
        right.spawn(Node { width: px(8), ..default() });
        Button::SKILLS.into_iter().for_each(|button| slot(right, parts, button, 104.0, Action::key_for(button)));
    });
    let hint = Node { position_type: PositionType::Absolute, bottom: px(150), ..default() };
    hud.spawn((hint, children![parts.reading(28.0, theme::TEXT, hint_for)]));
}

/// The one thing most worth telling her now.
fn hint_for(now: &Now) -> String {
    let by_chest = |chest: &Chest| chest.opened.is_none() && chest.at.distance(now.player.body.at) < Chest::KEY_REACH;
    let with_key = |message, button| Phrase::new(message).with("key", Action::key_for(button));
    let is_new = now.session.run.played == 0 && now.sim.clock().played < crate::content::ticks(5.0);
    let hint = if !now.session.is_played_by_hand() || now.session.over_for.is_some() {
        return String::new();
    } else if now.player.is_near_death() && face(Button::HealthPotion, now).ready {
        with_key("hint-potion", Button::HealthPotion)
    } else if now.sim.all::<Chest>().any(by_chest) {
        with_key("hud-open", Button::Interact)
    } else if is_new {
        Phrase::new("hint-controls").with("walk", "WASD").with("flap", now.lang.text("key-space"))
    } else {
        return String::new();
    };
    now.lang.say(&hint)
}

pub fn press(
    screen: Res<State<Screen>>,
    buttons: Query<(Ref<Interaction>, &Presses)>,
    mut latch: ResMut<Latch>,
    mut cursor: ResMut<Cursor>,
) {
    cursor.over_widget = buttons.iter().any(|(interaction, _)| *interaction != Interaction::None);
    for (interaction, presses) in &buttons {
        if *interaction == Interaction::Pressed && interaction.is_changed() && *screen.get() == Screen::Playing {
            latch.tap(presses.0);
        }
    }
}
