//! Under the clock: what is particular to a stage as it begins, and a card for each door once they open.

use bevy::prelude::*;

use super::live::{Now, live};
use super::{HudPane, Parts};
use crate::content::{Content, Id, Twist, seconds, ticks};
use crate::map::cell_of;
use crate::sim::{Bargain, Door, DoorReward};
use crate::text::{Lang, Phrase};
use crate::ui::theme;
use crate::ui::widgets::{Parent, picture, row, spread, stack};
use crate::view::{DOOR_COLOURS, Frame, hue, reward_icon};

const CARD_WIDTH: f32 = 500.0;
const BRIEFING_WIDTH: f32 = 860.0;
/// It stays for so long once the clock runs.
const BRIEFING_SECONDS: f32 = 2.5;

pub fn reward_words(reward: DoorReward, content: &Content, lang: Lang) -> String {
    match reward {
        DoorReward::Boons(None, count) => lang.say(&Phrase::new("figure-gift").with("count", count)),
        DoorReward::Boons(Some(family), count) => {
            lang.say(&Phrase::new("door-boons").with("count", count).with("family", lang.name("family", family.name())))
        }
        DoorReward::Weapon(weapon) => {
            lang.say(&Phrase::new("door-weapon").with("name", content.weapons.all.title(weapon, lang)))
        }
        DoorReward::Sand(time) => lang.say(&Phrase::new("door-sand").with("seconds", seconds(time).round())),
        DoorReward::Gold(gold) => lang.say(&Phrase::new("hud-gold").with("gold", gold)),
        DoorReward::Skill(skill) => {
            lang.say(&Phrase::new("door-skill").with("name", content.skills.title(skill, lang)))
        }
    }
}

pub fn twist_words(twist: Id<Twist>, content: &Content, lang: Lang) -> String {
    let twists = &content.rules.twists;
    lang.say(
        &Phrase::new("door-twist").with("name", twists.title(twist, lang)).with("about", twists.about(twist, lang)),
    )
}

fn card(width: f32, edge: Color) -> impl Bundle {
    let node = Node {
        padding: UiRect::axes(px(14), px(8)),
        border: UiRect::all(px(3)),
        border_radius: BorderRadius::all(px(12)),
        ..stack(width, 2.0)
    };
    (node, HudPane::vital(), BackgroundColor(theme::INK.with_alpha(0.88)), BorderColor::all(edge))
}

fn line(parts: &Parts, icon: Frame, words: String, colour: Color, width: f32) -> impl Bundle {
    (row(10.0), children![picture(icon, 2.0), parts.font.paragraph(words, 23.0, colour, width - 78.0, Justify::Left)])
}

fn twist_line(parts: &Parts, twist: Id<Twist>, width: f32) -> impl Bundle {
    let content = &parts.sim.setup().content;
    let icon = parts.art.frame(content.rules.twists[twist].icon, 0.0);
    line(parts, icon, twist_words(twist, content, parts.lang), hue::FLAME.lighter(0.12), width)
}

/// One choice at a time: the boss's trophies have the screen while the clock stands still for them.
fn are_shown(now: &Now) -> bool {
    let has_trophies = now.sim.clock().held > 0 && now.sim.all::<Bargain>().any(|it| it.is_trophy && it.is_on_sale());
    now.sim.quest().exit_is_open() && now.session.over_for.is_none() && !has_trophies && now.session.racing.is_none()
}

pub fn build(hud: &mut Parent, parts: &Parts) {
    let (setup, lang) = (parts.sim.setup(), parts.lang);
    let top =
        || Node { position_type: PositionType::Absolute, top: px(112), align_items: AlignItems::Start, ..row(16.0) };
    let twist = setup.loadout.leg.and_then(|leg| leg.twist);
    let about = setup.stage.map.about.as_ref().map(|about| lang.line(about));
    if twist.is_some() || about.is_some() {
        let shows = live(|now| now.sim.clock().played < ticks(BRIEFING_SECONDS) && now.rival().is_none());
        hud.spawn((top(), shows)).with_children(|top| {
            top.spawn(card(BRIEFING_WIDTH, theme::RIM)).with_children(|card| {
                about.into_iter().for_each(|words| {
                    _ = card.spawn(line(parts, parts.art.icon("star"), words, theme::TEXT, BRIEFING_WIDTH))
                });
                twist.into_iter().for_each(|twist| _ = card.spawn(twist_line(parts, twist, BRIEFING_WIDTH)));
            });
        });
    }
    let mut doors = Vec::from_iter(parts.sim.all::<Door>().copied().zip(DOOR_COLOURS));
    if doors.len() < 2 {
        return;
    }
    doors.sort_by(|(one, _), (other, _)| one.at.x.total_cmp(&other.at.x));
    hud.spawn((top(), live(are_shown))).with_children(|top| {
        for (door, colour) in doors {
            top.spawn(card(CARD_WIDTH, colour)).with_children(|card| describe(card, parts, door, colour));
        }
    });
}

fn describe(card: &mut Parent, parts: &Parts, door: Door, colour: Color) {
    let (content, lang) = (&parts.sim.setup().content, parts.lang);
    let place = door.leads_to.place;
    let stage = parts.library.stage_at(place).filter(|_| std::sync::Arc::ptr_eq(content, &parts.library.content));
    let name = stage.map_or_else(|| content.rules.routes.places.title(place, lang), |stage| stage.title(lang));
    // Steps are counted along the axes, and she cuts the corners.
    let away = parts.reading(22.0, theme::FAINT, move |now| {
        let steps = now.sim.walking_distances().to(cell_of(door.at)).unwrap_or(0) as f32;
        now.lang
            .say(&Phrase::new("door-away").with("seconds", (0.85 * steps / now.player.build.walk_tiles_per_s).ceil()))
    });
    let icon = picture(parts.art.frame(content.rules.routes.places[place].icon, 0.0), 2.0);
    let heading = (row(10.0), children![icon, (parts.font.text(name, 28.0, colour), TextLayout::no_wrap())]);
    card.spawn((spread(10.0), children![heading, away]));
    if let Some(reward) = door.reward {
        card.spawn(line(
            parts,
            reward_icon(reward, parts.art),
            reward_words(reward, content, lang),
            theme::GOOD,
            CARD_WIDTH,
        ));
    }
    door.leads_to.twist.into_iter().for_each(|twist| _ = card.spawn(twist_line(parts, twist, CARD_WIDTH)));
}
