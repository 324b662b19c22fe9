//! Announcements: the stage's name, the boss's entrance, a new skill, the open exit, a star in danger.

use bevy::prelude::*;

use super::{HudPane, Parts};
use crate::content::seconds;
use crate::game::{Game, Happened, Session};
use crate::input::Prompts;
use crate::profile::Control;
use crate::sim::{Event, Goods, Player};
use crate::text::{Lang, Phrase, tenths};
use crate::ui::theme;
use crate::ui::widgets::{Label, Parent, column};
use crate::view::{ease_out, hue};

const SLIDE_SECONDS: f32 = 0.3;

/// The announcement that is on the screen, and how long it has been there.
#[derive(Component, Default)]
pub struct Banner {
    lines: [String; 2],
    colour: Color,
    /// A grand banner has a dark band behind it. It shows only while nothing can hurt the player.
    grand: bool,
    age: f32,
    lasts: f32,
}

pub fn build(hud: &mut Parent, parts: &Parts) {
    let (stage, lang) = (&parts.sim.setup().stage, parts.lang);
    let name = format!(
        "{}   {}",
        lang.say(
            &Phrase::new(if stage.wave.is_some() { "banner-wave" } else { "banner-stage" }).with("stage", stage.number)
        ),
        stage.title(lang)
    );
    let lap = parts.sim.setup().loadout.leg.map_or(0, |leg| leg.lap);
    let name =
        if lap > 0 { lang.say(&Phrase::new("banner-lap").with("lap", lap + 1).with("name", name)) } else { name };
    let hold_out = super::things::time_to_hold_out(parts.sim).filter(|_| stage.map.pieces == 0);
    let goal = if stage.wave.is_some() {
        if stage.map.pieces > 0 { "banner-goal-wave-boss" } else { "banner-goal-wave" }
    } else if parts.sim.quest().stars > 0 {
        if stage.map.stars_in_order { "banner-goal-ordered" } else { "banner-goal-stars" }
    } else if hold_out.is_some() {
        "banner-goal-hold-out"
    } else if stage.map.pieces == 0 {
        if parts.sim.quest().is_exit_held { "banner-goal-way" } else { "banner-goal-exit" }
    } else if stage.map.carrier_health.is_some() && stage.map.clock > crate::content::ticks(15.0) {
        "banner-goal-hunt"
    } else if stage.map.time_chance > 0.0 {
        "banner-goal-time"
    } else {
        "banner-goal"
    };
    let lines = [
        name,
        lang.say(
            &Phrase::new(goal)
                .with("kills", parts.sim.quest().kills_left)
                .with("pieces", stage.map.pieces)
                .with("seconds", tenths(seconds(hold_out.unwrap_or(0))))
                .with("stars", parts.sim.quest().stars),
        ),
    ];
    let lasts = if parts.sim.clock().started { 0.0 } else { f32::INFINITY };
    hud.spawn((
        Banner { lines, colour: hue::GOLD, grand: true, age: 0.0, lasts },
        HudPane::default(),
        Node {
            position_type: PositionType::Absolute,
            bottom: px(170),
            padding: UiRect::axes(px(32), px(6)),
            border_radius: BorderRadius::all(px(24)),
            ..column(2.0)
        },
        children![
            parts.font.label("", 44.0, hue::GOLD, theme::INK),
            parts.font.label("", 24.0, theme::TEXT, theme::INK)
        ],
    ));
}

fn banner_for(event: Event, player: &Player, session: &Session, prompts: &Prompts, lang: Lang) -> Option<Banner> {
    let (sim, setup) = (&session.sim, session.sim.setup());
    let brief = Banner { colour: hue::CYAN, lasts: 2.4, ..default() };
    Some(match event {
        Event::BossComing => {
            let boss = &setup.stage.boss;
            let lasts = seconds(setup.rules().monsters.boss_entrance);
            let lines = [boss.title(&setup.content, lang), boss.epithet(&setup.content, lang).unwrap_or_default()];
            Banner { lines, colour: theme::DANGER, grand: true, age: 0.0, lasts }
        }
        Event::ExitOpened if sim.exits().count() > 1 && session.racing.is_none() => {
            Banner { lines: ["banner-doors", "banner-doors-note"].map(|key| lang.text(key)), ..brief }
        }
        Event::ExitOpened => Banner { lines: ["banner-exit", "banner-exit-run"].map(|key| lang.text(key)), ..brief },
        Event::Drained => {
            let lines = ["banner-drained", "banner-drained-note"].map(|key| lang.text(key));
            Banner { lines, colour: theme::DANGER, lasts: 1.2, ..brief }
        }
        Event::Overtime => {
            let price = setup.rules().hourglass.as_ref()?.overtime_price;
            let lines =
                [lang.text("banner-overtime"), lang.say(&Phrase::new("banner-overtime-note").with("price", price))];
            Banner { lines, colour: hue::SAND, ..brief }
        }
        Event::MadeSynergy(id) => {
            let synergies = &setup.content.level_up.synergies;
            let name = lang.say(&Phrase::new("news-synergy").with("name", synergies.title(id, lang)));
            Banner { lines: [name, synergies.about(id, lang)], colour: hue::GOLD, ..brief }
        }
        Event::Dealt { stall, is_lucky, .. } => {
            let said = lang.about(if is_lucky { "dealt" } else { "dealt-badly" }, setup.rules().stalls.name(stall))?;
            Banner { lines: [said, String::new()], colour: if is_lucky { hue::CYAN } else { theme::DANGER }, ..brief }
        }
        Event::Ambushed { .. } => {
            Banner { lines: [lang.text("banner-ambush"), String::new()], colour: theme::DANGER, lasts: 1.4, ..brief }
        }
        Event::Robbed { .. } => {
            Banner { lines: ["banner-robbed", "banner-robbed-note"].map(|key| lang.text(key)), ..brief }
        }
        Event::ThiefEscaped { .. } => {
            Banner { lines: [lang.text("banner-escaped"), String::new()], colour: theme::FAINT, lasts: 1.6, ..brief }
        }
        Event::Bargained { goods: Goods::Boon(boon), .. } => {
            Banner { lines: [setup.content.level_up.boons.title(boon, lang), String::new()], lasts: 1.6, ..brief }
        }
        Event::Bargained { goods: Goods::Weapon(weapon), .. } => Banner {
            lines: [setup.content.weapons.all.title(weapon, lang), lang.text("bargain-lent")],
            lasts: 1.6,
            ..brief
        },
        Event::Downed => {
            let lines = [
                lang.say(&Phrase::new("co-op-down").with("player", crate::ui::seat_name(player.seat, lang))),
                lang.text("co-op-down-note"),
            ];
            Banner { lines, colour: hue::of_seat(player.seat), ..brief }
        }
        // What a bot finds is no news to the player.
        Event::Learned { .. } if session.audience().all(|it| it.seat != player.seat) => return None,
        Event::Revived => {
            Banner { lines: ["banner-revived", "banner-revived-note"].map(|key| lang.text(key)), ..brief }
        }
        Event::Captured { beast, is_new: true, .. } => {
            let (beasts, species) = (&setup.content.bestiary.beasts, &setup.content.enemies.species);
            let name = Phrase::new("banner-captured").with("name", species.title(beasts[beast].species, lang));
            Banner { lines: [lang.say(&name), beasts.about(beast, lang)], ..brief }
        }
        Event::Learned { skill, level } => {
            let skills = &setup.content.skills;
            let slot =
                player.loadout.skills.iter().position(|known| known.is_some_and(|known| known.skill == skill))?;
            let name = Phrase::new(if level > 1 { "banner-skill-level" } else { "banner-skill" }).with("level", level);
            let name = name.with("key", prompts.of(Control::SKILLS[slot])).with("skill", skills.title(skill, lang));
            let is_mastered = level >= skills[skill].top_level();
            let about =
                if is_mastered { lang.about("mastery", skills.name(skill)) } else { skills.stock_about(skill, lang) };
            Banner { lines: [lang.say(&name), about.unwrap_or_default()], ..brief }
        }
        _ => return None,
    })
}

pub fn announce(
    prompts: Res<Prompts>,
    game: Res<Game>,
    session: If<Res<Session>>,
    mut happened: MessageReader<Happened>,
    mut banner: Single<&mut Banner>,
) {
    for (seat, event) in Happened::read(&mut happened) {
        let Some(player) = session.sim.players().iter().nth(seat) else { continue };
        if matches!(event, Event::Started | Event::Ended(_)) {
            banner.lasts = banner.lasts.min(banner.age + 2.0 * SLIDE_SECONDS);
        }
        let entrance_is_on = session.sim.quest().boss_is_entering && event != Event::BossComing;
        if let Some(fresh) =
            banner_for(event, player, &session, prompts.seat(seat), game.lang).filter(|_| !entrance_is_on)
        {
            // One that is said again while it shows stays where it is.
            let age = if fresh.lines == banner.lines && banner.age < banner.lasts { banner.age } else { 0.0 };
            **banner = Banner { age, lasts: age + fresh.lasts, ..fresh };
        }
    }
}

pub fn animate(
    time: Res<Time>,
    banner: Single<(&mut Banner, &mut BackgroundColor, &mut Visibility, &Children)>,
    mut labels: Query<(&mut Label, &mut UiTransform)>,
) {
    let (mut banner, mut band, mut visibility, children) = banner.into_inner();
    banner.age += time.delta_secs();
    let arrived = ease_out(banner.age / SLIDE_SECONDS);
    let alpha = ((banner.lasts - banner.age) / SLIDE_SECONDS).clamp(0.0, 1.0);
    visibility.set_if_neq(if alpha > 0.0 { Visibility::Inherited } else { Visibility::Hidden });
    band.0 = theme::INK.with_alpha(if banner.grand { 0.88 * alpha * arrived } else { 0.0 });
    for (index, child) in children.iter().enumerate() {
        let Ok((mut label, mut slide)) = labels.get_mut(child) else { continue };
        let (colour, from) = if index == 0 { (banner.colour, -160.0) } else { (theme::TEXT, 160.0) };
        label.set_if_neq(Label {
            words: banner.lines[index].clone(),
            colour: colour.with_alpha(alpha * arrived),
            outline: theme::INK,
        });
        slide.translation = Val2::px(from * (1.0 - arrived), 0.0);
    }
}
