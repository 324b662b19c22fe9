//! What a run or an expedition came to.

use bevy::prelude::*;

use super::gold;
use crate::content::seconds;
use crate::profile::{Journey, Report, Venture};
use crate::text::{Lang, Phrase, grouped, shortened};
use crate::ui::clock_graph::clock_graph;
use crate::ui::join::badge;
use crate::ui::menu::{MenuBuilder, Page};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::{Parent, column, moving_picture, picture, row, stack, well};
use crate::view::hue;

pub fn build(page: &mut Page) {
    let (Some(report), lang) = (page.ui.hero.and_then(|hero| hero.report.as_ref()), page.ui.lang) else { return };
    let library = &page.ui.game.library;
    let campaign = if let Venture::Run { journey, .. } = &report.venture { journey.campaign_in(library) } else { None };
    let place =
        campaign.map_or_else(|| library.content.rules.dungeons.title(report.dungeon, lang), |it| it.title(lang));
    let heading = match (&report.venture, report.cleared) {
        (Venture::Expedition, true) => "report-expedition-won",
        (Venture::Expedition, false) => "report-expedition-lost",
        (Venture::Run { journey, .. }, _) if journey.arena => "report-arena",
        (_, true) if campaign.is_some() => "report-campaign-won",
        (_, true) => "report-won",
        (_, false) => "report-lost",
    };
    let waves = if let Venture::Run { journey, .. } = &report.venture {
        journey.stage - u32::from(!report.cleared || journey.times.len() < journey.stage as usize).min(journey.stage)
    } else {
        0
    };
    let heading = Phrase::new(heading).with("waves", waves).with("dungeon", place);
    page.panel(
        layer::PAUSE,
        lang.say(&heading),
        if report.cleared { theme::ACCENT } else { theme::DANGER },
        |panel, ui| {
            let journey = if let Venture::Run { journey, .. } = &report.venture { Some(journey) } else { None };
            // An expedition has one figure, which is too little for a column of its own.
            let boxes = if journey.is_some() { row(16.0) } else { column(10.0) };
            let boxes = Node { margin: UiRect::vertical(px(8)), align_items: AlignItems::Stretch, ..boxes };
            panel.spawn(boxes).with_children(|boxes| {
                boxes.spawn(boxed(column(8.0))).with_children(|left| headline(left, ui, report, journey));
                boxes
                    .spawn(boxed(Node { min_width: px(380), align_items: AlignItems::Stretch, ..column(14.0) }))
                    .with_children(|middle| {
                        for (name, value, colour) in figures(report, lang) {
                            middle.spawn(ui.font.figure(name, value, 30.0, colour));
                        }
                    });
                if let Some(journey) = journey.filter(|it| !it.clocks.is_empty() || !it.times.is_empty()) {
                    boxes.spawn(boxed(column(2.0))).with_children(|right| route(right, ui, journey));
                }
            });
            for line in news(report, ui) {
                panel.spawn(ui.font.text(
                    lang.say(&line),
                    28.0,
                    if matches!(line.key, "report-cast-out" | "report-debt") { theme::DANGER } else { theme::GOOD },
                ));
            }
            let onward = ui.way_back();
            ui.button(panel, lang.text("menu-onward"), onward);
        },
    );
}

fn boxed(node: Node) -> impl Bundle {
    well(Node { padding: UiRect::axes(px(22), px(14)), justify_content: JustifyContent::Center, ..node }, theme::RIM)
}

/// She, her score, and how she has changed.
fn headline(parent: &mut Parent, ui: &MenuBuilder, report: &Report, journey: Option<&Journey>) {
    let lang = ui.lang;
    parent.spawn(moving_picture(ui.art, ui.her(if report.cleared { "cheer" } else { "idle" }), 7.0));
    if let Some(journey) = journey {
        let score = ui.font.label(grouped(journey.score, 1), 60.0, Color::WHITE, theme::BROWN);
        parent.spawn((row(18.0), children![ui.font.text(lang.text("result-score"), 28.0, theme::ACCENT), score]));
    }
    let changes = [
        ("heart", "stat-health", report.health.map(|health| health.to_string())),
        ("coin", "result-gold", report.gold.map(|amount| gold(amount, lang))),
        ("star", "stat-level", report.level.map(|level| level.to_string())),
    ];
    for (icon, key, [before, after]) in changes {
        let value = if before == after { after } else { format!("{before} → {after}") };
        let figure = ui.font.figure(lang.text(key), value, 32.0, theme::TEXT);
        parent.spawn((row(10.0), children![picture(ui.art.icon(icon), 3.0), (stack(440.0, 0.0), children![figure])]));
    }
    parent.spawn(column(0.0)).with_children(|below| partner(below, ui));
}

/// The graph of the clock, and under it the stages by its numbers.
fn route(parent: &mut Parent, ui: &MenuBuilder, journey: &Journey) {
    let (library, lang) = (&ui.game.library, ui.lang);
    let times = &journey.times[..journey.times.len().min(if journey.arena { 0 } else { 8 })];
    let size = Vec2::new(540.0, (330.0 - 30.0 * times.len() as f32).min(250.0));
    clock_graph(parent, ui, &Vec::from_iter(&journey.clocks), journey.times.len() as u32, size);
    let mut places = journey.route.iter().flat_map(|route| route.behind.iter().chain([&route.place]));
    for (stage, &ticks) in (1..).zip(times) {
        let place = places.next().and_then(|name| library.stage_at(library.content.rules.routes.places.find(name)?));
        let name = place.map_or_else(
            || lang.say(&Phrase::new("report-stage").with("stage", stage)),
            |it| format!("{stage}  {}", shortened(&it.title(lang), 28)),
        );
        let time = Phrase::new("result-seconds").with("seconds", format!("{:.1}", seconds(ticks)));
        parent.spawn((stack(size.x, 0.0), children![ui.font.figure(name, lang.say(&time), 27.0, theme::TEXT)]));
    }
}

/// A guest keeps nothing, so only a saved character's gains are told.
fn partner(below: &mut Parent, ui: &MenuBuilder) {
    let Some(partner) = ui.hero.and_then(|hero| hero.partner.as_deref()).filter(|partner| !partner.is_guest()) else {
        return;
    };
    let Some(Report { gold: [before, after], level: [_, level], .. }) = partner.report else { return };
    below
        .spawn(row(10.0))
        .with_children(|line| badge(line, ui, 1, partner.character.class_id(&ui.game.library.content)));
    let gains = Phrase::new("co-op-gains").with("before", gold(before, ui.lang)).with("after", gold(after, ui.lang));
    below.spawn(ui.font.text(ui.lang.say(&gains.with("level", level)), 26.0, theme::TEXT));
}

fn figures(report: &Report, lang: Lang) -> Vec<(String, String, Color)> {
    let mut lines = vec![(lang.text("report-reward"), gold(report.reward, lang), hue::GOLD)];
    let Venture::Run { journey, gold_lost, .. } = &report.venture else { return lines };
    lines.push((lang.text("report-found"), gold(journey.gold, lang), hue::GOLD));
    let [before, after] = report.gold;
    let earned = before.saturating_add(report.reward).saturating_add(journey.gold);
    let spent = earned.saturating_sub(*gold_lost).saturating_sub(after).saturating_sub(journey.repaid);
    lines.extend(
        (journey.repaid > 0)
            .then(|| (lang.text("report-repaid"), format!("-{}", gold(journey.repaid, lang)), theme::DANGER)),
    );
    lines.extend((spent > 0).then(|| (lang.text("report-spent"), format!("-{}", gold(spent, lang)), theme::TEXT)));
    lines.extend(
        (*gold_lost > 0)
            .then(|| (lang.text("report-lost-gold"), format!("-{}", gold(*gold_lost, lang)), theme::DANGER)),
    );
    lines.extend(
        (journey.shards > 0).then(|| (lang.text("shards"), format!("+{}", journey.shards), super::cards::SHARD)),
    );
    lines.push((lang.text("result-retries"), journey.retries.to_string(), theme::TEXT));
    lines.push((lang.text("gate-seed"), journey.seed.to_string(), theme::TEXT));
    lines
}

/// What the character has gained besides gold.
fn news(report: &Report, ui: &MenuBuilder) -> Vec<Phrase> {
    let (Some(hero), content) = (ui.hero, &ui.game.library.content) else { return Vec::new() };
    let mut lines = Vec::from_iter(
        (report.level[1] > report.level[0]).then(|| Phrase::new("report-level").with("level", report.level[1])),
    );
    if matches!(report.venture, Venture::Run { cast_out: true, .. }) {
        lines.push(Phrase::new("report-cast-out").with("name", hero.character.title()));
    }
    if hero.character.debt > 0 && report.venture != Venture::Expedition {
        lines.push(Phrase::new("report-debt").with("gold", gold(hero.character.debt, ui.lang)));
    }
    if let Some(place) = hero.newly_opened.filter(|_| report.venture != Venture::Expedition) {
        lines.push(Phrase::new("report-opened").with("place", ui.lang.name("place", place.id())));
    }
    let run = hero.character.run_number(content);
    let new = Vec::from_iter(ui.game.library.novelties(run, ui.lang).into_iter().map(|(_, name)| name));
    if !new.is_empty() && report.venture != Venture::Expedition {
        let (named, more) = new.split_at(new.len().min(3));
        lines.push(Phrase::new("report-novelties").with("names", named.join(", ")).with("count", more.len()));
    }
    if report.cleared
        && matches!(&report.venture, Venture::Run { journey, .. } if !journey.arena && journey.campaign.is_none())
    {
        lines.push(Phrase::new("report-expedition-earned"));
        let mut before = hero.character.clone();
        before
            .wins
            .entry(content.rules.dungeons.name(report.dungeon).to_owned())
            .and_modify(|wins| *wins = wins.saturating_sub(1));
        let fresh = content
            .town
            .goods
            .iter()
            .filter(|good| hero.character.has_unlocked(good, content) && !before.has_unlocked(good, content));
        let names: Vec<String> = fresh.map(|good| ui.lang.name("item", good.ware.id(content))).collect();
        lines.extend(
            (!names.is_empty()).then(|| Phrase::new("report-on-sale").with("items", shortened(&names.join(", "), 80))),
        );
    }
    lines
}
