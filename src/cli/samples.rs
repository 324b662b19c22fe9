//! The menus that `screenshot` can show, and the sample state that it shows them with.

use std::path::Path;

use crate::bot::{self, Level};
use crate::content::{Id, Ware};
use crate::editor::{Draft, Editor, Section, Tab};
use crate::game::{Chapter, Game, Hero, Latch, Screen, Session};
use crate::profile::{Character, CharacterAction, Control, Device, Outcome, Tally};
use crate::replay::Recording;
use crate::sim::Sim;
use crate::storage::cloud::{Conflict, Link, Status};
use crate::storage::{KeptRun, RunKind, Save, Try};
use crate::ui::{CONTROLS_TAB, Choice, Field, Menu, Modal};

const WINNING_TRIES: u64 = 5;
/// By then most places are open.
const SAMPLE_RUN: u32 = 6;

pub const MENUS: &[(&str, Screen)] = &[
    ("title", Screen::Title),
    ("new-character", Screen::Naming),
    ("characters", Screen::Characters),
    ("delete", Screen::Characters),
    ("keyboard", Screen::Naming),
    ("keyboard-hangul", Screen::Naming),
    ("cloud-none", Screen::Cloud),
    ("cloud-login", Screen::Cloud),
    ("cloud-account", Screen::Cloud),
    ("cloud-conflict", Screen::Conflict),
    ("replays", Screen::Recordings),
    ("replay", Screen::Playing),
    ("ghost", Screen::Playing),
    ("stages", Screen::Stages),
    ("mods", Screen::Mods),
    ("help", Screen::Help),
    ("guide", Screen::Help),
    ("about", Screen::About),
    ("problems", Screen::Problems),
    ("settings", Screen::Settings),
    ("settings-picture", Screen::Settings),
    ("settings-play", Screen::Settings),
    ("settings-devices", Screen::Settings),
    ("controls", Screen::Settings),
    ("screen-mode", Screen::Settings),
    ("clash", Screen::Settings),
    ("town", Screen::Town),
    ("status", Screen::Status),
    ("inventory", Screen::Inventory),
    ("item", Screen::Inventory),
    ("sort", Screen::Inventory),
    ("shop", Screen::Shop),
    ("inn", Screen::Inn),
    ("gate", Screen::Gate),
    ("gallery", Screen::Gallery),
    ("gate-souls", Screen::Gate),
    ("gate-curses", Screen::Gate),
    ("gate-arena", Screen::Gate),
    ("smithy", Screen::Smithy),
    ("forge", Screen::Smithy),
    ("shrine", Screen::Shrine),
    ("gumiho", Screen::Gumiho),
    ("souls", Screen::Souls),
    ("bestiary", Screen::Bestiary),
    ("classes", Screen::Classes),
    ("achievements", Screen::Achievements),
    ("codex", Screen::Codex),
    ("codex-places", Screen::Codex),
    ("codex-runs", Screen::Codex),
    ("boons", Screen::Boons),
    ("hourglass", Screen::Hourglass),
    ("daily", Screen::Daily),
    ("first-town", Screen::Town),
    ("first-gate", Screen::Gate),
    ("range", Screen::Range),
    ("story", Screen::Story),
    ("story-sky", Screen::Story),
    ("story-ending", Screen::Story),
    ("sky-camp", Screen::Town),
    ("expedition-results", Screen::Report),
    ("ending", Screen::Ending),
    ("expedition", Screen::Expedition),
    ("camp", Screen::Town),
    ("camp-shop", Screen::Shop),
    ("homeward", Screen::Homeward),
    ("results", Screen::Report),
    ("editor", Screen::Editor),
    ("editor-monsters", Screen::Editor),
    ("editor-bots", Screen::Editor),
    ("editor-sky", Screen::Editor),
    ("editor-pattern", Screen::Editor),
    ("editor-boss", Screen::Editor),
    ("pause", Screen::Paused),
    ("leave", Screen::Paused),
    ("skill-choice", Screen::Offer),
    ("victory", Screen::Results),
    ("defeat", Screen::Results),
    ("join", Screen::Join),
    ("co-op-town", Screen::Town),
    ("co-op-boons", Screen::Boons),
    ("co-op", Screen::Playing),
    ("co-op-down", Screen::Playing),
    ("race", Screen::Race),
    ("race-ghost", Screen::Playing),
    ("race-results", Screen::Results),
];

/// The tab and the dialog that a screen is shown with.
pub fn menu_for(kind: &str, screen: Screen) -> Menu {
    let (tab, modal) = match kind {
        "gate-arena" => (3, None),
        "settings-picture" | "guide" | "gate-souls" | "forge" | "codex-places" => (1, None),
        "settings-play" | "gate-curses" | "codex-runs" => (2, None),
        "settings-devices" => (3, None),
        "controls" => (CONTROLS_TAB, None),
        "clash" => (CONTROLS_TAB, Some(Modal::Clash(Control::Up, Device::KeyboardMouse, "Space".to_owned()))),
        "screen-mode" => (0, Some(Modal::DropDown(Choice::ScreenMode))),
        "keyboard" | "keyboard-hangul" => (0, Some(Modal::Keyboard(Field::Name, false))),
        "leave" => (0, Some(Modal::LeaveRun)),
        "delete" => (0, Some(Modal::Delete(0))),
        "item" => (0, Some(Modal::Item(2))),
        "sort" => (0, Some(Modal::DropDown(Choice::Sort))),
        _ => (0, None),
    };
    let mut menu = Menu::at(screen, tab);
    menu.types_hangul = kind == "keyboard-hangul";
    if let Some((_, item)) =
        [("guide", 5), ("shop", 6), ("inventory", 1), ("settings-play", 4)].into_iter().find(|(name, _)| *name == kind)
    {
        menu.focus_on(item);
    }
    modal.into_iter().for_each(|modal| menu.open(modal));
    menu
}

/// On a stock stage, with no folder.
pub fn editor_for(kind: &str, game: &Game) -> Option<Editor> {
    let shown =
        [("editor-pattern", Section::Patterns, "queen_spiral"), ("editor-boss", Section::Species, "HourglassLich")];
    if let Some((_, section, id)) = shown.into_iter().find(|(name, ..)| *name == kind) {
        let mut editor = Editor::new(Draft::open(Path::new(""), 1, game.lang).ok()?, game);
        editor.treat_as_pack(game);
        editor.visit(section, id);
        return Some(editor);
    }
    let number = game.library.stock_stages().nth(if kind == "editor-sky" { 4 } else { 0 })?.number;
    let mut editor = Editor::new(Draft::open(Path::new(""), number, game.lang).ok()?, game);
    match kind {
        "editor-monsters" => editor.tab = Tab::Monsters,
        "editor-bots" => editor.start_bots(),
        _ => {}
    }
    Some(editor)
}

/// A character whose first run a bot has played. The screens before the town have her in the roster instead.
pub fn hero_for(kind: &str, screen: Screen, game: &mut Game) -> Option<Hero> {
    if matches!(
        screen,
        Screen::Playing
            | Screen::Editor
            | Screen::Problems
            | Screen::Naming
            | Screen::Stages
            | Screen::Mods
            | Screen::Daily
            | Screen::Recordings
            | Screen::Help
            | Screen::About
            | Screen::Settings
    ) || kind.starts_with("race")
    {
        return None;
    }
    let library = game.library.clone();
    let dungeon = Id::default();
    let content = &library.content;
    let mut character = Character::new(&game.lang.text("usual-name"), 1, content);
    if kind.starts_with("first-") || screen == Screen::Story {
        let mut hero = Hero::new(game.saves.create(), character);
        hero.chapter = match kind {
            "story-sky" => Chapter::Sky,
            "story-ending" => Chapter::Ending,
            _ => Chapter::Opening,
        };
        return Some(hero);
    }
    character.guide.skip();
    character.journal.opened_to_run = SAMPLE_RUN;
    // The ending and the expedition need a won run, and even the expert loses a few.
    let mut tries = (1..=WINNING_TRIES).filter_map(|seed| {
        let mut her = character.clone();
        let (trial, report) = bot::play_run(&mut her, dungeon, seed, Level::Expert, &library)?;
        (trial.outcome == Outcome::Cleared || seed == WINNING_TRIES).then_some((her, report))
    });
    let (mut character, mut report) = tries.next()?;
    for good in content.town.goods.iter().filter(|good| matches!(good.ware, Ware::Item(_))) {
        character.inventory.add(good.ware, content);
    }
    character.painter.memories += 9;
    character.collect_dues(content);
    content.souls.ids().take(2).for_each(|soul| _ = character.attempt(CharacterAction::BuySoul(soul), content));
    content
        .curses
        .ids()
        .take(usize::from(kind == "gate-curses") * 2)
        .for_each(|curse| _ = character.attempt(CharacterAction::Bear(curse, true), content));
    if kind.starts_with("expedition") {
        report = character.send_expedition(dungeon, content)?;
    }
    if matches!(kind, "camp" | "camp-shop" | "sky-camp" | "homeward" | "boons" | "hourglass") {
        character.depart(dungeon, 1, 1, content);
        character.take_the_routes(content);
        character.clear_stage(&Tally::default(), Some(if kind == "sky-camp" { 5 } else { 2 }), content);
        character.run.iter_mut().for_each(|run| run.sand = crate::content::ticks(17.0));
    }
    if let Some(run) = character.run.as_mut().filter(|_| kind == "boons") {
        run.xp = 300;
        (0..2).for_each(|index| _ = character.attempt(CharacterAction::TakeBoon(index), content));
    }
    if matches!(screen, Screen::Title | Screen::Characters | Screen::Cloud | Screen::Conflict | Screen::Join) {
        let newcomer = Character::new(game.lang.text("suggested-names").split(' ').next()?, 2, content);
        let listed = |character| Save {
            format: 1,
            id: String::new(),
            owner: None,
            revision: 1,
            write_id: String::new(),
            saved_at: 1_790_000_000,
            character: Some(character),
        };
        game.roster = vec![listed(character.clone()), listed(newcomer)];
        game.online.link = link_for(kind, &game.roster[0]);
        if screen != Screen::Join {
            return None;
        }
        game.roster.remove(0);
    }
    let mut hero = Hero::new(game.saves.create(), character);
    hero.report = Some(report);
    hero.seat_partner(game);
    Some(hero)
}

/// Fills the list of kept runs with bots' plays, and for `replay` or `ghost` begins to show one.
pub fn replay_for(kind: &str, game: &mut Game) -> Option<Session> {
    let library = game.library.clone();
    let mut recordings = Vec::new();
    for (number, stage) in (0..).zip(library.stock_stages().filter(|_| matches!(kind, "replays" | "replay" | "ghost")))
    {
        let sim = Sim::new(library.content.clone(), stage.clone(), 4711 + u64::from(number), &game.loadout);
        let mut recording = Recording::begin(&sim);
        let mut run = KeptRun::default();
        bot::play(sim, Level::Average, |command, sim| recording.add(command, sim));
        (run.number, run.score, run.saved_at) =
            (number, recording.result.score, 1_790_000_000 - 4000 * u64::from(number));
        (run.runner.name, run.runner.seed) = (game.lang.text("usual-name"), recording.seed);
        run.runner.kind = [RunKind::Run, RunKind::Daily, RunKind::Run, RunKind::Practice][number as usize % 4];
        run.tries = vec![Try { stage: stage.number, result: recording.result.clone() }; 3];
        game.cinema.runs.push(run);
        recordings.push(recording);
    }
    let mut recording = recordings.into_iter().next().filter(|_| kind != "replays")?;
    recording.rules.truncate(if kind == "ghost" { 0 } else { usize::MAX });
    game.cinema.showing = Some((0, 1));
    let mut session = Session::showing(recording.into(), &library).ok()?;
    (0..500).for_each(|_| _ = session.step(&mut Latch::default()));
    Some(session)
}

fn link_for(kind: &str, save: &Save) -> Option<Link> {
    let mut status = Status { email: Some("eunbi@example.com".to_owned()), ..Status::default() };
    match kind {
        "cloud-login" => status.email = None,
        "cloud-account" => {}
        "cloud-conflict" => {
            let further =
                |her: Character| Character { gold: her.gold / 3, level: her.level + 1, seconds_played: 2400, ..her };
            let remote = Save {
                character: save.character.clone().map(further),
                saved_at: save.saved_at + 90_000,
                ..save.clone()
            };
            status.conflicts.push(Conflict { local: save.clone(), remote });
        }
        _ => return None,
    }
    Some(Link::still(status))
}
