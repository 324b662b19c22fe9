//! Victory and defeat.

use bevy::prelude::*;

use super::clock_graph::clock_graph;
use super::hourglass;
use super::menu::{MenuBuilder, MenuCommand, Page};
use super::theme::{self, layer};
use super::widgets::{Parent, column, picture, row, stack};
use crate::content::seconds;
use crate::game::{Request, Session};

use crate::profile::Outcome;
use crate::sim::{Door, Harm, Player, Sim};
use crate::text::{Lang, Phrase, grouped, shortened};
use crate::view::{Art, Frame, LastMoments, WORLD, hue, reward_icon};

/// In pixels of art.
const LAST_MOMENTS: Vec2 = Vec2::new(208.0, 120.0);

pub fn build(page: &mut Page) {
    let (Some(session), lang) = (page.ui.session, page.ui.lang) else { return };
    let (sim, watching) = (&session.sim, session.is_watched());
    let stage = &sim.setup().stage;
    let cleared = sim.outcome() == Some(Outcome::Cleared);
    let goes_on = cleared && !watching && session.stage_after(&page.ui.game.library).is_some();
    let campaign = session.run.campaign.as_ref().and_then(|key| page.ui.game.library.campaign(key));
    let is_of_run = stage.stock || sim.setup().loadout.leg.is_some();
    let finale = cleared && !watching && !goes_on && (is_of_run || campaign.is_some());
    let ascends =
        goes_on && is_of_run && stage.wave.is_none() && stage.number == page.ui.game.library.content.town.dungeon_ends;
    let (heading, line) = match sim.outcome() {
        Some(Outcome::Cleared) if finale && let Some(campaign) = campaign => (
            "victory-campaign-heading",
            campaign.ending.as_ref().map_or_else(|| campaign.title(lang), |ending| shortened(&lang.line(ending), 300)),
        ),
        Some(Outcome::Cleared) if finale && stage.wave.is_some() => {
            ("victory-arena-heading", lang.text("victory-arena-story"))
        }
        Some(Outcome::Cleared) if stage.wave.is_some() => {
            ("victory-wave-heading", lang.say(&Phrase::new("banner-wave").with("stage", stage.number)))
        }
        Some(Outcome::Cleared) if finale && sim.quest().stars > 0 => {
            ("victory-sky-heading", lang.text("victory-sky-story"))
        }
        Some(Outcome::Supernova) => ("defeat-supernova", lang.text("defeat-supernova-tip")),
        Some(Outcome::Cleared) if finale || ascends => ("victory-run-heading", lang.text("victory-run-story")),
        Some(Outcome::Cleared) => ("victory-heading", stage.title(lang)),
        Some(Outcome::Died) => ("defeat-died", lang.text("defeat-died-tip")),
        Some(Outcome::TimedOut) => ("defeat-timed-out", lang.text("defeat-timed-out-tip")),
        None => ("replay-over", stage.title(lang)),
    };
    page.panel(layer::PAUSE, lang.text(heading), if cleared { theme::ACCENT } else { theme::DANGER }, |panel, ui| {
        if let Some(killer) = killer(sim, lang) {
            panel.spawn(ui.font.text(lang.say(&killer), 34.0, theme::TEXT));
        }
        panel.spawn(ui.font.paragraph(line, 28.0, theme::FAINT, 1300.0, Justify::Center));
        ahead(panel, ui, session);
        if let Some(reward) = ui.hero.and_then(|hero| hero.character.run.as_ref()?.reward).filter(|_| ascends) {
            panel.spawn(ui.font.text(
                lang.say(&Phrase::new("victory-banked").with("gold", grouped(reward, 1))),
                28.0,
                theme::GOOD,
            ));
        }
        panel.spawn(Node { margin: UiRect::vertical(px(12)), ..row(if cleared { 72.0 } else { 44.0 }) }).with_children(
            |halves| {
                halves
                    .spawn(Node { min_width: px(340), ..column(6.0) })
                    .with_children(|left| headline(left, ui, session, cleared));
                halves
                    .spawn(Node { width: px(450), align_items: AlignItems::Stretch, ..column(4.0) })
                    .with_children(|right| figures(right, ui, session, finale));
                let clocks = Vec::from_iter(session.run.clocks.iter().chain([&session.clock]));
                clock_graph(
                    halves,
                    ui,
                    &clocks,
                    if campaign.is_some() { clocks.len() as u32 } else { stage.number },
                    Vec2::new(if clocks.len() > 2 && cleared { 620.0 } else { 480.0 }, 270.0),
                );
            },
        );
        if let Some(loadout) = hourglass::shopper(ui).filter(|_| hourglass::is_known(ui)) {
            hourglass::counter(panel, ui, &loadout);
            // A press that is meant for the next stage must not spend sand.
            ui.begin_at_next();
        }
        if ui.hero.is_some() && !cleared {
            panel.spawn(ui.font.text(lang.say(&super::town::cost_of_defeat(ui)), 24.0, theme::FAINT));
        }
        ui.line(panel, row(16.0), |buttons, ui| {
            if goes_on {
                ui.button(
                    buttons,
                    lang.text(if ascends {
                        "menu-ascend"
                    } else if stage.wave.is_some() {
                        "menu-next-wave"
                    } else {
                        "menu-next"
                    }),
                    MenuCommand::Ask(Request::NextStage),
                );
            }
            if let Some((run, index)) = ui.game.cinema.beside(1).filter(|_| watching) {
                ui.button(buttons, lang.text("recordings-next"), MenuCommand::Ask(Request::Watch(run, index)));
            }
            if !cleared || watching || finale && session.daily.is_some() {
                ui.retry_button(buttons);
            }
            if ui.hero.is_some() {
                ui.button(
                    buttons,
                    lang.text(if goes_on {
                        "menu-to-camp"
                    } else if finale {
                        "menu-onward"
                    } else {
                        "menu-to-town"
                    }),
                    MenuCommand::Ask(Request::Return),
                );
                if ascends {
                    ui.button(buttons, lang.text("give-up-yes"), MenuCommand::Ask(Request::Retire));
                }
                return;
            }
            if !goes_on && !watching && session.daily.is_none() {
                ui.button(buttons, lang.text("menu-new-run"), MenuCommand::Ask(Request::NewRun(session.picked)));
            }
            ui.leave_button(buttons, goes_on);
        });
        panel.spawn(ui.font.text(
            lang.say(&Phrase::new("result-seed").with("seed", session.run.seed)),
            22.0,
            theme::FAINT,
        ));
    });
}

/// What the door that she took has given, and where it leads.
fn ahead(panel: &mut Parent, ui: &MenuBuilder, session: &Session) {
    let (sim, lang) = (&session.sim, ui.lang);
    let taken =
        sim.all::<Door>().filter(|door| session.is_cleared() && sim.player().loadout.leg == Some(door.leads_to));
    let away = |door: &&Door| door.at.distance(sim.players().nearest(door.at).body.at);
    let door = taken.min_by(|a, b| away(a).total_cmp(&away(b))).filter(|_| !session.is_watched());
    let Some((door, next)) = door.zip(session.stage_after(&ui.game.library)) else { return };
    let content = &sim.setup().content;
    let place = ui.art.frame(content.rules.routes.places[door.leads_to.place].icon, 0.0);
    let parts = [
        door.reward.map(|it| (reward_icon(it, ui.art), super::hud::reward_words(it, content, lang), theme::GOOD)),
        Some((place, lang.say(&Phrase::new("door-next").with("name", next.title(lang))), theme::TEXT)),
        door.leads_to.twist.map(|it| {
            (ui.art.frame(content.rules.twists[it].icon, 0.0), super::hud::twist_words(it, content, lang), hue::FLAME)
        }),
    ];
    panel.spawn(row(28.0)).with_children(|line| {
        for (icon, words, colour) in parts.into_iter().flatten() {
            line.spawn((
                row(8.0),
                children![picture(icon, 2.0), (ui.font.text(words, 24.0, colour), TextLayout::no_wrap())],
            ));
        }
    });
}

fn killer(sim: &Sim, lang: Lang) -> Option<Phrase> {
    let setup = sim.setup();
    let name = match sim.players().up().next()?.last_harm.filter(|_| sim.outcome() == Some(Outcome::Died))? {
        Harm::Fall => return Some(Phrase::new("defeat-by-fall")),
        Harm::Rule => {
            let said = sim.quest().last_line.filter(|&(_, when)| when + 2 >= sim.clock().played);
            let words = said.map(|(line, _)| shortened(&lang.line(&setup.stage.map.mechanisms.lines[line]), 80));
            return Some(
                words.map_or(Phrase::new("defeat-by-rule"), |words| Phrase::new("defeat-by-line").with("line", words)),
            );
        }
        harm => harm.title(sim.attacker(harm), &setup.content, lang),
    };
    Some(Phrase::new("defeat-by").with("name", name))
}

/// A defeat's portrait, which gives way to the last seconds of the stage if they were seen.
#[derive(Component)]
pub struct LastMomentsShown;

pub fn show_last_moments(
    mut commands: Commands,
    last: Res<LastMoments>,
    shown: Single<(Entity, &mut Node, &mut ImageNode), With<LastMomentsShown>>,
) {
    let (Some(crop), (entity, mut node, mut image)) = (last.crop(LAST_MOMENTS), shown.into_inner()) else { return };
    image.rect = Some(crop);
    if image.image != WORLD {
        image.image = WORLD;
        commands.entity(entity).insert((Outline::new(px(3), px(0), theme::RIM), BackgroundColor(theme::INK)));
        (node.width, node.height) = (px(LAST_MOMENTS.x * 2.5), px(LAST_MOMENTS.y * 2.5));
    }
}

/// Eunbi, the score, and how near a defeat came to a win.
fn headline(parent: &mut Parent, ui: &MenuBuilder, session: &Session, cleared: bool) {
    let lang = ui.lang;
    let font = ui.font;
    let sim = &session.sim;
    let pose = if cleared { ui.art.variant(ui.her("cheer"), 2) } else { ui.art.variant(ui.her("die"), 2) };
    let portrait = picture(pose, 10.0);
    if cleared && sim.players().is_co_op() {
        let cheer =
            |player: &Player| picture(super::join::portrait(ui, player.seat, player.loadout.class, "cheer", 0.3), 7.0);
        parent.spawn((
            row(0.0),
            Children::spawn(SpawnIter(Vec::from_iter(sim.players().present().map(cheer)).into_iter())),
        ));
    } else if cleared {
        parent.spawn(portrait);
    } else {
        parent.spawn((portrait, LastMomentsShown));
    }
    parent.spawn(font.text(
        lang.text(match (session.is_new_best, session.run.was_gentle) {
            (true, _) if session.run.was_co_op => "co-op-new-best",
            (false, _) if session.run.was_co_op => "co-op-score",
            (true, true) => "result-best-gentle",
            (true, false) if session.is_altered_by_packs() => "result-best-packs",
            (false, false) if session.is_altered_by_packs() => "result-score-packs",
            (true, false) => "result-best",
            (false, true) => "result-score-gentle",
            (false, false) => "result-score",
        }),
        28.0,
        theme::ACCENT,
    ));
    parent.spawn(font.label(grouped(session.score(), 1), 76.0, Color::WHITE, theme::BROWN));
    if sim.is_boss_fight() {
        let ((hp, most_hp), name) = (sim.boss_health(), sim.setup().stage.boss.title(&sim.setup().content, lang));
        let left = Phrase::new("defeat-boss-left").with("boss", name).with("percent", (hp / most_hp * 100.0).ceil());
        parent.spawn(font.paragraph(lang.say(&left), 26.0, theme::TEXT, 380.0, Justify::Center));
    }
}

fn figures(parent: &mut Parent, ui: &MenuBuilder, session: &Session, whole_run: bool) {
    let lang = ui.lang;
    let tally = session.sim.tally();
    let quest = session.sim.quest();
    let run = &session.run;
    let time = |ticks| lang.say(&Phrase::new("result-seconds").with("seconds", format!("{:.1}", seconds(ticks))));
    let mut lines = vec![
        ("result-feathers", format!("{} / {}", quest.taken, quest.pieces)),
        ("result-time", time(tally.played)),
        ("result-kills", tally.kills.to_string()),
        ("result-combo", tally.best_combo.to_string()),
        ("result-near-misses", tally.near_misses.to_string()),
        ("result-hits", tally.hits_taken.to_string()),
        ("result-gold", lang.say(&Phrase::new("hud-gold").with("gold", grouped(session.gold(), 1)))),
    ];
    if quest.stars > 0 {
        lines.insert(1, ("result-stars", format!("{} / {}", quest.stars_drawn, quest.stars)));
    }
    lines.extend((tally.raises > 0).then(|| ("co-op-raises", tally.raises.to_string())));
    if tally.prize > 0 {
        lines[0] = ("report-reward", super::town::gold(tally.prize, lang));
    } else if quest.pieces == 0 {
        lines.remove(0);
    } else if ui.hero.is_some() && session.is_cleared() && run.campaign.is_none() {
        lines.push(("gallery-memories", format!("+{}", ui.game.library.content.gallery.memories_for(run.stage))));
    }
    if tally.outcome == Some(Outcome::Cleared) {
        lines.push(("result-time-bonus", format!("+{}", grouped(tally.time_bonus, 1))));
    }
    if tally.sand_banked > 0 && !whole_run {
        lines.push(("result-sand", format!("+{}", hourglass::whole_seconds(tally.sand_banked, ui))));
    }
    if whole_run {
        lines.extend([
            ("result-run-time", time(run.played.saturating_add(tally.played))),
            ("result-retries", run.retries.to_string()),
        ]);
    }
    for (key, value) in lines {
        let (icon, colour) = badge(key, ui.art);
        let figure = (
            Node { flex_grow: 1.0, ..stack(0.0, 0.0) },
            children![ui.font.figure(lang.text(key), value, 28.0, colour)],
        );
        parent.spawn((row(12.0), children![picture(icon, 2.0), figure]));
    }
}

/// A figure's icon, and its colour: that of what the player gains by it, if anything.
fn badge(key: &str, art: &Art) -> (Frame, Color) {
    match key {
        "result-feathers" => (art.icon("feather"), theme::TEXT),
        "result-stars" => (art.icon("star"), theme::TEXT),
        "result-kills" => (art.icon("skull"), theme::TEXT),
        "result-combo" => (art.icon("lightning"), theme::TEXT),
        "result-near-misses" => (art.icon("flap"), theme::TEXT),
        "result-hits" | "result-retries" | "co-op-raises" => (art.icon("heart"), theme::TEXT),
        "result-gold" | "report-reward" => (art.icon("coin"), hue::GOLD),
        "gallery-memories" => (art.frame(art.look("Gallery", "memory"), 0.0), theme::GOOD),
        "result-time-bonus" => (art.time("grain"), hue::CYAN),
        "result-sand" => (art.time("hourglass"), hue::SAND),
        _ => (art.icon("clock"), theme::TEXT),
    }
}
