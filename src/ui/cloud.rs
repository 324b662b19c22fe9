//! The account, the choice between two saves, and the sync icon.

use bevy::prelude::*;

use super::menu::{Field, MenuBuilder, MenuCommand, Page, centred};
use super::theme::{self, layer};
use super::town::{gold, time_played, whereabouts};
use super::widgets::{Parent, column, moving_picture, picture, row, stack};
use crate::game::{CloudRequest, Game, Screen};
use crate::storage::Save;
use crate::storage::cloud::{Keep, Link, Status};
use crate::text::Phrase;
use crate::view::Art;

const WIDTH: f32 = 920.0;

/// A row of the `Cloud` sheet, and what it means.
fn state_of(status: &Status) -> (&'static str, Phrase) {
    match &status.trouble {
        _ if !status.conflicts.is_empty() => ("alert", Phrase::new("cloud-state-conflict")),
        _ if status.is_syncing => ("busy", Phrase::new("cloud-state-syncing")),
        Some(trouble) if trouble.is_passing() => ("offline", Phrase::new("cloud-state-offline")),
        Some(trouble) => ("alert", trouble.words()),
        None => ("synced", Phrase::new("cloud-state-synced")),
    }
}

pub fn account(page: &mut Page) {
    page.panel(layer::PAUSE, page.ui.lang.text("menu-cloud"), theme::ACCENT, |panel, ui| {
        let online = &ui.game.online;
        match online.link.as_ref().map(|link| (link, &link.status.email)) {
            Some((link, Some(email))) => logged_in(panel, ui, link, email),
            Some((link, None)) => form(panel, ui, link),
            None => {
                let file = online.project_file.as_ref().map_or("cloud.json".into(), |file| file.display().to_string());
                panel.spawn(picture(ui.art.frame(ui.art.look("Cloud", "computer"), 0.0), 8.0));
                say(panel, ui, &Phrase::new("cloud-no-project").with("file", file), theme::TEXT);
            }
        }
        ui.back_button(panel);
    });
}

fn say(panel: &mut Parent, ui: &MenuBuilder, words: &Phrase, colour: Color) {
    panel.spawn(ui.font.paragraph(ui.lang.say(words), 26.0, colour, WIDTH, Justify::Center));
}

/// It keeps its room when empty, so that the buttons stay where they are.
fn reply(panel: &mut Parent, ui: &MenuBuilder, link: &Link, otherwise: Option<Phrase>) {
    let (words, colour) = match &link.reply {
        _ if link.is_busy() => (Some(Phrase::new("cloud-waiting")), theme::FAINT),
        Some(Ok(words)) => (Some(words.clone()), theme::GOOD),
        Some(Err(words)) => (Some(words.clone()), theme::DANGER),
        None => (otherwise, theme::DANGER),
    };
    panel
        .spawn(Node { min_height: px(68), ..centred(0.0) })
        .with_children(|room| words.iter().for_each(|words| say(room, ui, words, colour)));
}

fn form(panel: &mut Parent, ui: &mut MenuBuilder, link: &Link) {
    let tab = ui.tabs(panel, &["cloud-tab-log-in", "cloud-tab-register", "cloud-tab-reset"], 300.0);
    let (note, verb, request) = [
        ("cloud-note-log-in", "cloud-log-in", CloudRequest::LogIn),
        ("cloud-note-register", "cloud-register", CloudRequest::Register),
        ("cloud-note-reset", "cloud-reset", CloudRequest::ResetPassword),
    ][tab];
    panel
        .spawn(Node { height: px(84), ..centred(0.0) })
        .with_children(|room| say(room, ui, &Phrase::new(note), theme::FAINT));
    panel.spawn(Node { height: px(112), ..stack(WIDTH, 8.0) }).with_children(|fields| {
        ui.text_field(fields, "cloud-email", Field::Email, "cloud-email-empty");
        if request != CloudRequest::ResetPassword {
            ui.text_field(fields, "cloud-password", Field::Password, "cloud-password-empty");
        }
    });
    reply(panel, ui, link, link.status.trouble.as_ref().map(|trouble| trouble.words()));
    ui.button(panel, ui.lang.text(verb), MenuCommand::Cloud(request));
}

fn logged_in(panel: &mut Parent, ui: &mut MenuBuilder, link: &Link, email: &str) {
    let (look, state) = state_of(&link.status);
    panel.spawn(moving_picture(ui.art, ui.art.look("Cloud", look), 8.0));
    say(panel, ui, &Phrase::new("cloud-logged-in-as").with("email", email), theme::TEXT);
    let (state, colour) = match &link.reply {
        Some(Err(words)) => (words.clone(), theme::DANGER),
        _ => (state, if look == "synced" { theme::GOOD } else { theme::ACCENT }),
    };
    panel.spawn(Node { min_height: px(68), ..centred(0.0) }).with_children(|room| say(room, ui, &state, colour));
    let is_others = |save: &&Save| save.owner.is_some() && save.owner != link.status.uid;
    let others = ui.game.roster.iter().filter(is_others).count();
    if others > 0 {
        say(panel, ui, &Phrase::new("cloud-others").with("count", others), theme::FAINT);
    }
    let first = if link.status.conflicts.is_empty() {
        ("cloud-sync-now", MenuCommand::Cloud(CloudRequest::Sync))
    } else {
        ("cloud-choose", MenuCommand::Go(Screen::Conflict))
    };
    ui.button(panel, ui.lang.text(first.0), first.1);
    ui.button(panel, ui.lang.text("cloud-log-out"), MenuCommand::Cloud(CloudRequest::LogOut));
}

pub fn conflict(page: &mut Page) {
    let (lang, game) = (page.ui.lang, page.ui.game);
    page.panel(layer::PAUSE, lang.text("conflict-heading"), theme::ACCENT, |panel, ui| {
        if let Some((conflict, link)) = game.online.conflict().zip(game.online.link.as_ref()) {
            let local = game.roster.iter().find(|save| save.id == conflict.local.id).unwrap_or(&conflict.local);
            let name = local.character.as_ref().map(|character| character.title()).unwrap_or_default();
            say(panel, ui, &Phrase::new("conflict-words").with("name", name), theme::TEXT);
            ui.line(panel, Node { margin: UiRect::top(px(12)), ..row(28.0) }, |sides, ui| {
                side(sides, ui, Keep::Local, local, &conflict.remote);
                side(sides, ui, Keep::Cloud, &conflict.remote, local);
            });
            reply(panel, ui, link, None);
        }
        // It opens by itself, so a key that was meant for the title must not choose.
        ui.begin_at_next();
        let back = ui.way_back();
        ui.button(panel, lang.text("conflict-later"), back);
    });
}

/// A figure that is ahead of the other save's is green.
fn side(parent: &mut Parent, ui: &mut MenuBuilder, keep: Keep, save: &Save, other: &Save) {
    let (Some(her), Some(rival), lang) = (&save.character, &other.character, ui.lang) else { return };
    let (look, title) = if keep == Keep::Local { ("computer", "conflict-local") } else { ("synced", "conflict-cloud") };
    let figures = [
        ("conflict-level", her.level.to_string(), her.level > rival.level),
        ("conflict-gold", gold(her.gold, lang), her.gold > rival.gold),
        ("conflict-played", time_played(her, lang), her.seconds_played / 60 > rival.seconds_played / 60),
        ("conflict-place", lang.say(&whereabouts(her)), false),
        ("conflict-saved", save.date(), save.saved_at > other.saved_at),
    ];
    let node = Node { padding: UiRect::axes(px(32), px(22)), border_radius: BorderRadius::all(px(16)), ..column(10.0) };
    ui.item(parent, node, MenuCommand::Cloud(CloudRequest::Keep(keep)), |card, ui| {
        card.spawn(picture(ui.art.frame(ui.art.look("Cloud", look), 0.0), 6.0));
        card.spawn(ui.font.text(lang.text(title), 34.0, theme::TEXT));
        card.spawn(stack(440.0, 8.0)).with_children(|lines| {
            for (key, value, is_ahead) in figures {
                lines.spawn(ui.font.figure(
                    lang.text(key),
                    value,
                    26.0,
                    if is_ahead { theme::GOOD } else { theme::TEXT },
                ));
            }
        });
        card.spawn((
            ui.font.text(lang.text("conflict-keep"), 28.0, theme::ACCENT),
            Node { margin: UiRect::top(px(8)), ..default() },
        ));
    });
}

#[derive(Component)]
pub struct SyncIcon;

/// In the corner while someone is logged in; but in a fight, only if something is amiss.
pub fn show_icon(
    mut commands: Commands,
    (game, art, time, screen): (Res<Game>, Res<Art>, Res<Time<Real>>, Res<State<Screen>>),
    mut icon: Query<(Entity, &mut ImageNode), With<SyncIcon>>,
) {
    let status = game.online.link.as_ref().map(|link| &link.status).filter(|status| status.email.is_some());
    let look = status.map(|status| state_of(status).0);
    let look = look.filter(|look| *screen.get() != Screen::Playing || matches!(*look, "offline" | "alert"));
    match (look.map(|look| art.frame(art.look("Cloud", look), time.elapsed_secs())), icon.single_mut().ok()) {
        (Some(frame), Some((_, mut image))) => (image.image, image.rect) = (frame.image, Some(frame.rect)),
        (Some(frame), None) => {
            let (node, image) = picture(frame, 3.0);
            let node = Node { position_type: PositionType::Absolute, right: px(12), bottom: px(6), ..node };
            commands.spawn((SyncIcon, node, image, GlobalZIndex(layer::DIALOG)));
        }
        (None, Some((entity, _))) => commands.entity(entity).despawn(),
        (None, None) => {}
    }
}
