//! Along the bottom: flap, the potions and the three skills. And hints.

use bevy::prelude::*;

use super::Parts;
use super::live::{Now, live};
use super::touch::HudButton;
use crate::content::Potion;
use crate::map::centre_of;
use crate::profile::Control;
use crate::sim::{Chest, Monster, Star};
use crate::text::Phrase;
use crate::ui::theme;
use crate::ui::widgets::{Parent, column, cover, picture, row, well};
use crate::view::{Frame, hue};

/// What a button shows.
struct Face {
    icon: Option<Frame>,
    ready: bool,
    /// The share of its cooldown that is left.
    cooling: f32,
    note: String,
    cost: String,
}

fn face(control: Control, now: &Now) -> Face {
    let (player, content) = (now.player, &now.sim.setup().content);
    let blank = Face { icon: None, ready: false, cooling: 0.0, note: String::new(), cost: String::new() };
    if let Some(slot) = Control::SKILLS.iter().position(|&skill| skill == control) {
        let Some(known) = player.loadout.skills[slot] else { return blank };
        let skill = &content.skills[known.skill];
        return Face {
            icon: Some(now.art.frame(skill.icon, 0.0)),
            ready: player.cooldowns[slot] == 0 && player.mana >= skill.mana,
            cooling: player.cooldowns[slot] as f32 / player.build.cooldown(skill.cooldown) as f32,
            note: now.lang.say(&Phrase::new("hud-level").with("level", known.level)),
            cost: skill.mana.to_string(),
        };
    }
    if let Some((potion, _)) = Potion::ALL.into_iter().zip(Control::POTIONS).find(|(_, key)| *key == control) {
        let count = player.loadout.potions[potion as usize];
        return Face {
            icon: Some(now.art.frame(content.items.all[content.items.potions[potion as usize]].look, 0.0)),
            ready: count > 0 && player.potion_cooldown == 0,
            cooling: player.potion_cooldown as f32 / content.rules.player.potion_cooldown.max(1) as f32,
            note: format!("×{count}"),
            ..blank
        };
    }
    let sky = &content.rules.sky;
    let build = &player.build;
    let leaps = [
        (Control::Dash, "dash", build.can_dash, sky.dash.cost, player.dash_cooldown, sky.dash.cooldown),
        (Control::Warp, "warp", build.can_warp, sky.warp.cost, player.warp_cooldown, sky.warp.cooldown),
    ];
    if let Some((_, icon, is_learnt, cost, left, cooldown)) = leaps.into_iter().find(|(own, ..)| *own == control) {
        return Face {
            icon: Some(if is_learnt {
                now.art.frame(now.art.look("Gallery", icon), 0.0)
            } else {
                now.art.icon("lock")
            }),
            ready: is_learnt && left == 0 && player.stamina >= cost * build.move_cost,
            cooling: left as f32 / build.cooldown(cooldown) as f32,
            ..blank
        };
    }
    if let (Control::Soul, Some((soul, _))) = (control, player.loadout.soul) {
        let soul = &content.souls[soul];
        return Face {
            icon: Some(now.art.frame(soul.icon, 0.0)),
            ready: player.soul_cooldown == 0,
            cooling: player.soul_cooldown as f32 / build.cooldown(soul.cooldown) as f32,
            ..blank
        };
    }
    if control == Control::Summon {
        let summon = now.sim.summon();
        let rules = &content.bestiary;
        let sheet = player.loadout.summon.map(|beast| content.enemies.species[rules.beasts[beast].species].sheet);
        return Face {
            icon: sheet.map(|sheet| now.art.frame(now.art.pose(sheet, "idle"), 0.0)),
            ready: sheet.is_some() && summon.cooldown == 0,
            cooling: summon.cooldown as f32 / build.cooldown(rules.summon_cooldown) as f32,
            note: if summon.left > 0 {
                summon.left.div_ceil(crate::content::TICKS_PER_SECOND).to_string()
            } else {
                String::new()
            },
            ..blank
        };
    }
    if control == Control::Interact {
        let ready = now.sim.all::<Monster>().any(|monster| monster.can_be_captured(player, now.sim.setup()));
        return Face { icon: Some(now.art.spirit("capture")), ready, ..blank };
    }
    if control == Control::Draw {
        return Face {
            icon: Some(now.art.frame(now.art.look("Gallery", "draw_time"), 0.0)),
            ready: star_in_reach(now).is_some_and(|star| star.wet == 0),
            ..blank
        };
    }
    let cost = player.flap_cost(now.sim.setup());
    Face { icon: Some(now.art.icon("flap")), ready: player.stamina >= cost, ..blank }
}

fn slot(parent: &mut Parent, parts: &Parts, control: Control, side: f32) {
    let corner = |left, right, top, bottom| Node {
        position_type: PositionType::Absolute,
        left,
        right,
        top,
        bottom,
        ..default()
    };
    let tint = live(move |now| if face(control, now).ready { Color::WHITE } else { Color::srgb(0.55, 0.53, 0.62) });
    let icon = (
        picture(parts.art.icon("star"), theme::ZOOM),
        tint,
        live(move |now| face(control, now).icon.unwrap_or_else(|| now.art.icon("star"))),
    );
    let shade = live(move |now| {
        let cooling = face(control, now).cooling;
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
        (icon, live(move |now| face(control, now).icon.is_some())),
        (
            Node { border_radius: BorderRadius::all(px(7)), ..cover() },
            BackgroundColor(theme::INK.with_alpha(0.8)),
            shade,
            live(move |now| face(control, now).cooling > 0.0)
        ),
        (lit, live(move |now| face(control, now).ready)),
        (
            corner(Val::Auto, px(5), Val::Auto, px(1)),
            children![parts.reading(21.0, Color::WHITE, move |now| face(control, now).note)]
        ),
        (
            corner(px(5), Val::Auto, px(1), Val::Auto),
            children![parts.reading(21.0, hue::CYAN, move |now| face(control, now).cost)]
        ),
    ];
    let key = parts.reading(if side < 100.0 { 18.0 } else { 22.0 }, theme::TEXT, move |now| {
        if now.prompts.in_use.touch { String::new() } else { now.prompts.of(control).to_owned() }
    });
    let key =
        (Node { width: px(side), height: px(28), justify_content: JustifyContent::Center, ..row(0.0) }, children![key]);
    parent.spawn((column(4.0), children![(well(square, theme::RIM), HudButton(control), contents), key]));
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
    hud.spawn(bottom(px(28), Val::Auto)).with_children(|left| super::touch::build(left, parts));
    hud.spawn(bottom(Val::Auto, px(28))).with_children(|right| {
        Control::POTIONS.into_iter().for_each(|control| slot(right, parts, control, 80.0));
        right.spawn(Node { width: px(8), ..default() });
        Control::SKILLS.into_iter().for_each(|control| slot(right, parts, control, 104.0));
    });
    // Flap is by the right thumb, since the left is on the pad.
    hud.spawn(Node { bottom: px(160), ..bottom(Val::Auto, px(28)) }).with_children(|right| {
        let draw = (parts.sim.quest().stars > 0).then_some(Control::Draw);
        draw.into_iter().chain([Control::Warp, Control::Dash]).for_each(|control| slot(right, parts, control, 80.0));
        slot(right, parts, Control::Flap, 104.0);
    });
    let loadout = &parts.sim.setup().loadout;
    hud.spawn(Node { bottom: px(306), ..bottom(Val::Auto, px(28)) }).with_children(|right| {
        let allies = [
            (Control::Interact, loadout.caught.is_some()),
            (Control::Summon, loadout.caught.is_some() || loadout.summon.is_some()),
            (Control::Soul, loadout.soul.is_some()),
        ];
        allies.into_iter().filter(|(_, has)| *has).for_each(|(control, _)| slot(right, parts, control, 80.0));
    });
    let corner = Node {
        position_type: PositionType::Absolute,
        right: px(28),
        top: px(266),
        padding: UiRect::all(px(10)),
        ..default()
    };
    hud.spawn((well(corner, theme::RIM), HudButton(Control::Pause), children![picture(parts.art.icon("pause"), 2.0)]));
    let hint = Node {
        position_type: PositionType::Absolute,
        bottom: px(126),
        padding: UiRect::axes(px(16), px(4)),
        border_radius: BorderRadius::all(px(10)),
        ..default()
    };
    hud.spawn((
        hint,
        live(|now| hint_for(now).is_some()),
        BackgroundColor(theme::INK.with_alpha(0.85)),
        children![
            parts.reading(26.0, theme::TEXT, |now| hint_for(now).map(|hint| now.lang.say(&hint)).unwrap_or_default())
        ],
    ));
}

fn star_in_reach<'a>(now: &Now<'a>) -> Option<&'a Star> {
    now.sim.all::<Star>().find(|star| star.is_in_reach(now.player, now.sim.setup()))
}

/// What the exit still asks for, if the player is standing on it.
fn why_locked(now: &Now) -> Option<Phrase> {
    let quest = now.sim.quest();
    let exit = centre_of(now.sim.setup().layout.exit);
    let lacks = [
        ("hint-locked-kills", quest.kills_left),
        ("hint-locked-stars", quest.stars.saturating_sub(quest.stars_drawn)),
        ("hint-locked-pieces", quest.pieces.saturating_sub(quest.taken)),
    ];
    let (key, count) = lacks.into_iter().find(|&(_, count)| count > 0)?;
    (exit.distance(now.player.body.at) < 1.8).then(|| Phrase::new(key).with("count", count))
}

/// The one thing most worth telling the player now.
fn hint_for(now: &Now) -> Option<Phrase> {
    let by_chest = |chest: &Chest| chest.opened.is_none() && chest.at.distance(now.player.body.at) < Chest::KEY_REACH;
    let (prompts, touch) = (now.prompts, now.prompts.in_use.touch);
    let is_new =
        !now.coach.is_teaching && now.session.run.played == 0 && now.sim.clock().played < crate::content::ticks(5.0);
    if !now.session.is_played_by_hand() || now.session.over_for.is_some() || now.coach.showing.is_some() {
        None
    } else if let Some(star) = star_in_reach(now) {
        let key = if now.player.drawing.is_some() {
            "hint-cancel"
        } else if star.wet > 0 {
            "hint-guard"
        } else {
            "hint-draw"
        };
        let either = [Control::Draw, Control::Interact].map(|control| prompts.of(control)).join(" / ");
        Some(Phrase::new(key).with("key", if touch { "★" } else { &either }))
    } else if let Some(lack) = why_locked(now) {
        Some(lack)
    } else if now.sim.quest().stars > 0
        && now.sim.quest().stars_drawn == 0
        && now.sim.clock().played < crate::content::ticks(6.0)
    {
        Some(Phrase::new("hint-sky"))
    } else if touch {
        is_new.then(|| Phrase::new("hint-touch"))
    } else if now.player.is_near_death() && face(Control::HealthPotion, now).ready {
        Some(Phrase::new("hint-potion").with("key", prompts.of(Control::HealthPotion)))
    } else if now.sim.all::<Chest>().any(by_chest) {
        Some(Phrase::new("hud-open").with("key", prompts.of(Control::Interact)))
    } else {
        let hint = Phrase::new("hint-controls").with("walk", &prompts.walk).with("aim", &prompts.aim);
        is_new.then(|| hint.with("fire", prompts.of(Control::Fire)).with("flap", prompts.of(Control::Flap)))
    }
}
