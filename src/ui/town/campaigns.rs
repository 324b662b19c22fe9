//! The packs' campaigns: choosing one at the gate, and what is read and chosen between its stages.

use bevy::prelude::*;

use crate::content::{Campaign, Stage, seconds};
use crate::game::{Request, Screen, TownRequest, campaign_key};
use crate::profile::Loadout;
use crate::text::{Phrase, shortened, tenths};
use crate::ui::menu::{Choice, MenuBuilder, MenuCommand, Page, centred};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::{Parent, moving_picture, picture, row, stack};

const ROUTE_WIDTH: f32 = 360.0;

/// Its boss; or with none, whoever is first in its monster file.
pub fn portrait(stage: &Stage, side: f32, ui: &MenuBuilder) -> impl Bundle {
    let sheet = stage.figurehead().sheet;
    moving_picture(ui.art, ui.art.pose(sheet, "idle"), side / ui.art.data(sheet).frame.max_element() as f32)
}

pub fn at_gate(panel: &mut Parent, ui: &mut MenuBuilder, all_width: f32) {
    let all = Vec::from_iter(ui.game.library.campaigns().enumerate());
    let size = Vec2::new(all_width * all.len().min(2) as f32 / 2.0, 470.0);
    ui.card_rows(panel, size, (&all, 2), |list, ui, some, width| {
        ui.card_row(list, |cards, ui| {
            some.iter().for_each(|&(index, campaign)| card(cards, ui, index, campaign, width))
        });
    });
    if all.iter().any(|(_, campaign)| campaign.loadout.is_none()) {
        panel.spawn(stack(660.0, 0.0)).with_children(|line| ui.drop_down(line, "menu-dungeon", Choice::Dungeon));
    }
}

fn card(cards: &mut Parent, ui: &mut MenuBuilder, index: usize, campaign: &Campaign, width: f32) {
    let (lang, content) = (ui.lang, &ui.game.library.content);
    let kit = Loadout::fixed_by(campaign, content);
    let dungeon = content.rules.dungeons.name(kit.as_ref().unwrap_or(&ui.game.loadout).dungeon);
    let node = Node { width: px(width), padding: UiRect::all(px(16)), ..centred(12.0) };
    ui.item(cards, node, MenuCommand::Run(TownRequest::BeginCampaign(index)), |card, ui| {
        if let Some(last) = campaign.steps.last().and_then(|step| step.stages.first()) {
            card.spawn(portrait(last, 144.0, ui));
        }
        card.spawn(ui.font.paragraph(campaign.title(lang), 40.0, theme::TEXT, width - 38.0, Justify::Center));
        if let Some(about) = &campaign.about {
            card.spawn(ui.font.paragraph(
                shortened(&lang.line(about), 150),
                22.0,
                theme::FAINT,
                width - 56.0,
                Justify::Center,
            ));
        }
        let gear =
            kit.map_or_else(|| lang.text("campaign-own-gear"), |kit| content.weapons.all.title(kit.weapon, lang));
        let lines = [
            ("campaign-stages", campaign.steps.len().to_string(), theme::TEXT),
            ("campaign-gear", gear, theme::TEXT),
            super::best_score(&campaign_key(&campaign.key, dungeon), ui),
        ];
        card.spawn(stack(width - 96.0, 4.0)).with_children(|figures| {
            for (key, value, colour) in lines {
                figures.spawn(ui.font.figure(lang.text(key), value, 26.0, colour));
            }
        });
    });
}

pub fn crossroads(page: &mut Page) {
    let (library, lang) = (&page.ui.game.library, page.ui.lang);
    let Some(journey) = page.ui.hero.and_then(|hero| hero.character.run.as_ref()) else { return };
    let Some((campaign, step)) = journey.campaign_in(library).zip(journey.step_in(library)) else {
        return page.panel(layer::PAUSE, lang.text("gate-campaigns"), theme::ACCENT, to_camp);
    };
    page.panel(layer::PAUSE, campaign.title(lang), theme::ACCENT, |panel, ui| {
        let progress =
            Phrase::new("campaign-step").with("step", journey.times.len() + 1).with("steps", campaign.steps.len());
        panel.spawn(ui.font.text(lang.say(&progress), 24.0, theme::FAINT));
        if let Some(text) = &step.text {
            panel.spawn(ui.font.paragraph(
                shortened(&lang.line(text), 500),
                32.0,
                theme::TEXT,
                1100.0,
                Justify::Center,
            ));
        }
        if step.stages.len() > 1 {
            panel.spawn(ui.font.text(lang.text("campaign-choose"), 28.0, theme::ACCENT));
        }
        ui.line(
            panel,
            Node { align_items: AlignItems::Stretch, margin: UiRect::vertical(px(12)), ..row(16.0) },
            |routes, ui| {
                step.stages.iter().for_each(|stage| route(routes, ui, stage));
            },
        );
        to_camp(panel, ui);
    });
}

fn to_camp(panel: &mut Parent, ui: &mut MenuBuilder) {
    let back = if ui.session.is_some() { MenuCommand::Ask(Request::Return) } else { MenuCommand::Go(Screen::Town) };
    ui.on_back(back.clone());
    ui.small_button(panel, ui.lang.text("menu-to-camp"), 280.0, back);
}

fn route(routes: &mut Parent, ui: &mut MenuBuilder, stage: &Stage) {
    let node = Node { width: px(ROUTE_WIDTH), padding: UiRect::all(px(16)), ..centred(12.0) };
    ui.item(routes, node, MenuCommand::Run(TownRequest::TakeRoute(stage.number)), |card, ui| {
        let clock = Phrase::new("result-seconds").with("seconds", tenths(seconds(stage.map.clock)));
        card.spawn(portrait(stage, 144.0, ui));
        card.spawn(ui.font.paragraph(stage.title(ui.lang), 32.0, theme::TEXT, ROUTE_WIDTH - 38.0, Justify::Center));
        let words = ui.font.text(ui.lang.say(&clock), 26.0, theme::FAINT);
        card.spawn((row(8.0), children![picture(ui.art.icon("clock"), 2.5), words]));
    });
}
