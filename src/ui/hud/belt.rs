//! Bottom right: the three skills, the potions, and the player's moves. The moves are small marks, or buttons for a finger.

use bevy::prelude::*;

use super::hints::star_in_reach;
use super::live::{Live, Now};
use super::touch::HudButton;
use super::{HudPane, Parts};
use crate::content::{Potion, Service, Step};
use crate::profile::Control;
use crate::sim::{Bargain, Monster};
use crate::text::Phrase;
use crate::ui::theme;
use crate::ui::widgets::{Parent, cover, picture, row};
use crate::view::{Frame, Readiness, hue};

const MOVES: [Control; 5] = [Control::Soul, Control::Summon, Control::Warp, Control::Dash, Control::Flap];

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
            note: if known.level > 1 {
                now.lang.say(&Phrase::new("hud-level").with("level", known.level))
            } else {
                String::new()
            },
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
    let Readiness { is_ready, cooling } = Readiness::of(control, player, now.sim).unwrap_or_default();
    let gallery = |row| now.art.frame(now.art.look("Gallery", row), 0.0);
    let (icon, ready) = match control {
        Control::Dash => (gallery("dash"), is_ready),
        Control::Warp => (gallery("warp"), is_ready),
        Control::Summon => (now.art.spirit("summon"), is_ready),
        Control::Soul => {
            let own = player.loadout.soul.map(|(soul, _)| now.art.frame(content.souls[soul].icon, 0.0));
            (own.unwrap_or_else(|| now.art.spirit("tiger")), is_ready)
        }
        Control::Interact => {
            let can_capture = now.sim.all::<Monster>().any(|monster| monster.can_be_captured(player, now.sim.setup()));
            let can_buy =
                now.sim.all::<Bargain>().any(|bargain| bargain.taken.is_none() && bargain.is_in_reach(player));
            (if can_buy { now.art.time("altar") } else { now.art.spirit("capture") }, can_capture || can_buy)
        }
        Control::Swap => {
            let spare = player.loadout.spare.map(|spare| now.art.frame(content.weapons.all[spare].icon, 0.0));
            (spare.unwrap_or_else(|| now.art.icon("star")), player.swap_cooldown == 0)
        }
        Control::Draw => (gallery("draw_time"), star_in_reach(now).is_some_and(|star| star.wet == 0)),
        _ => (now.art.icon("flap"), is_ready),
    };
    Face { icon: Some(icon), ready, cooling, ..blank }
}

/// Whether a move is drawn: the player has it, or has been told where it is to be had.
fn is_heard_of(control: Control, parts: &Parts) -> bool {
    let setup = parts.sim.setup();
    let knows_of = |place| parts.guide.is_some_and(|guide| guide.is_open(place, &setup.content));
    Readiness::of(control, parts.player(), parts.sim).is_some()
        || match control {
            Control::Dash | Control::Warp => knows_of(Service::Gallery),
            Control::Summon => parts.player().loadout.caught.is_some(),
            Control::Soul => knows_of(Service::Gumiho),
            Control::Draw => parts.sim.quest().stars > 0,
            Control::Interact => parts.player().loadout.caught.is_some() || parts.sim.all::<Bargain>().next().is_some(),
            _ => false,
        }
}

/// A `side` of less than this is a bare mark, with no box.
const LEAST_BUTTON: f32 = 50.0;

fn slot(parent: &mut Parent, parts: &Parts, control: Control, side: f32, shows: Live<bool>) {
    let corner = |left, right, top, bottom| Node {
        position_type: PositionType::Absolute,
        left,
        right,
        top,
        bottom,
        ..default()
    };
    let is_mark = side < LEAST_BUTTON;
    let is_locked = is_mark && Readiness::of(control, parts.player(), parts.sim).is_none();
    let tint = parts.live(move |now| match face(control, now).ready {
        true => Color::WHITE,
        false => Color::srgba(0.5, 0.48, 0.58, if is_locked { 0.45 } else { 1.0 }),
    });
    let icon = (
        picture(
            parts.art.icon("star"),
            ((side - 8.0) / 16.0).floor().min(if parts.is_for_touch { theme::ZOOM } else { 3.0 }),
        ),
        tint,
        parts.live(move |now| face(control, now).icon.unwrap_or_else(|| now.art.icon("star"))),
        parts.live(move |now| face(control, now).icon.is_some()),
    );
    let shade = parts.live(move |now| {
        let cooling = face(control, now).cooling;
        UiTransform {
            scale: Vec2::new(1.0, cooling),
            translation: Val2::percent(0.0, 50.0 * (1.0 - cooling)),
            ..default()
        }
    });
    let round = BorderRadius::all(px(8));
    let rim = if is_mark { UiRect::bottom(px(3)) } else { UiRect::all(px(2)) };
    let square = Node {
        width: px(side),
        height: px(side),
        border_radius: round,
        justify_content: JustifyContent::Center,
        ..row(0.0)
    };
    let plate = BackgroundColor(theme::INK.with_alpha(if is_locked { 0.3 } else { 0.9 }));
    let pane = if is_mark { HudPane::default() } else { HudPane::vital() };
    let mut button = parent.spawn((square, plate, pane, shows));
    // A pointer is always the first player's.
    if parts.seat == 0 {
        button.insert(HudButton(control));
    }
    button.with_children(|slot| {
        slot.spawn(icon);
        let is_cooling = parts.live(move |now| face(control, now).cooling > 0.0);
        slot.spawn((
            Node { border_radius: round, ..cover() },
            BackgroundColor(theme::INK.with_alpha(0.75)),
            shade,
            is_cooling,
        ));
        let lit = Node { border: rim, border_radius: if is_mark { BorderRadius::ZERO } else { round }, ..cover() };
        if !is_mark {
            slot.spawn((lit.clone(), BorderColor::all(theme::FAINT.with_alpha(0.12))));
        }
        slot.spawn((
            lit,
            BorderColor::all(if parts.sim.players().seats() > 1 { hue::of_seat(parts.seat) } else { theme::ACCENT }),
            parts.live(move |now| face(control, now).ready),
        ));
        if !is_mark {
            let note = parts.reading(19.0, Color::WHITE, move |now| face(control, now).note);
            // A skill's cost is kept away from its key, or the two would read as one number.
            let low = corner(Val::Auto, px(4), Val::Auto, px(0));
            let high = corner(Val::Auto, px(4), px(0), Val::Auto);
            slot.spawn((if Control::SKILLS.contains(&control) { high } else { low.clone() }, children![note]));
            let cost = parts.reading(19.0, hue::CYAN, move |now| face(control, now).cost);
            slot.spawn((low, children![cost]));
        }
        if !parts.is_for_touch && !is_locked && parts.has_hands {
            // A long name would be wider than its mark. The lessons and the help give those.
            let key = parts.reading(19.0, theme::FAINT, move |now| {
                Some(now.prompts.of(control)).filter(|key| key.chars().count() <= 2).unwrap_or_default().to_owned()
            });
            let place = if is_mark {
                corner(Val::Auto, Val::Auto, px(-23), Val::Auto)
            } else {
                corner(px(4), Val::Auto, px(0), Val::Auto)
            };
            let mut key = slot.spawn((place, children![key]));
            if is_mark {
                key.insert(HudPane::default());
            }
        }
    });
}

/// The sides of a skill, a potion and a move, and the gap between them.
fn sizes(parts: &Parts) -> [f32; 4] {
    if parts.is_for_touch { [104.0, 80.0, 80.0, 12.0] } else { [68.0, 52.0, 40.0, 6.0] }
}

fn skills(line: &mut Parent, parts: &Parts) {
    Control::SKILLS.into_iter().for_each(|control| slot(line, parts, control, sizes(parts)[0], parts.live(|_| true)));
}

fn potions(line: &mut Parent, parts: &Parts) {
    let knows_potions = parts.guide.is_none_or(|guide| guide.knows(Step::Drink, &parts.sim.setup().content));
    for (kind, control) in Control::POTIONS.into_iter().enumerate() {
        slot(
            line,
            parts,
            control,
            sizes(parts)[1],
            parts.live(move |now| knows_potions || now.player.loadout.potions[kind] > 0),
        );
    }
}

fn spare(line: &mut Parent, parts: &Parts) {
    slot(line, parts, Control::Swap, sizes(parts)[1], parts.live(|now| now.player.loadout.spare.is_some()));
}

/// For a player's own corner: in one row, with only the moves that she has.
pub fn in_a_row(corner: &mut Parent, parts: &Parts, is_from_left: bool) {
    let [.., mark, gap] = sizes(parts);
    let group = || Node { align_items: AlignItems::End, ..row(gap) };
    let flex_direction = if is_from_left { FlexDirection::Row } else { FlexDirection::RowReverse };
    corner.spawn(Node { flex_direction, margin: UiRect::top(px(6)), ..group() }).with_children(|line| {
        line.spawn(group()).with_children(|group| skills(group, parts));
        line.spawn(group()).with_children(|group| potions(group, parts));
        for control in
            MOVES.into_iter().rev().filter(|&control| Readiness::of(control, parts.player(), parts.sim).is_some())
        {
            slot(line, parts, control, mark, parts.live(|_| true));
        }
        spare(line, parts);
    });
}

pub fn build(hud: &mut Parent, parts: &Parts) {
    let [skill, _, mark, gap] = sizes(parts);
    let line = |bottom: f32| Node {
        position_type: PositionType::Absolute,
        right: px(20),
        bottom: px(bottom),
        align_items: AlignItems::End,
        ..row(gap)
    };
    hud.spawn(line(18.0)).with_children(|line| {
        spare(line, parts);
        potions(line, parts);
        skills(line, parts);
    });
    // Flap is by the right thumb, since the left is on the pad.
    let lines: &[&[Control]] = if parts.is_for_touch {
        &[
            &[Control::Draw, Control::Warp, Control::Dash, Control::Flap],
            &[Control::Interact, Control::Summon, Control::Soul],
        ]
    } else {
        &[&MOVES]
    };
    for (index, controls) in (1..).zip(lines) {
        hud.spawn(line(18.0 + (skill + gap) * index as f32)).with_children(|line| {
            for &control in controls.iter().filter(|&&control| is_heard_of(control, parts)) {
                let side = if control == Control::Flap && parts.is_for_touch { skill } else { mark };
                slot(line, parts, control, side, parts.live(|_| true));
            }
        });
    }
}
