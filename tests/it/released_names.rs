//! Every name that the first release made public. This compiles only while they are all still there.

#![expect(unused_imports, reason = "importing them is the test")]

mod text {
    use starfeather::text::{Lang, Phrase, grouped};
}

mod map {
    use starfeather::map::{
        Decoration, Dice, Distances, Ferry, Generator, Grid, Ground, HazardKind, HazardPlan, Layout, Shores, Stream,
        Tile, about_cell_of, cell_of, centre_of, dice,
    };
}

mod content {
    use starfeather::content::{
        Achievement, Action, Actions, Aim, Animation, Beam, Beast, Behaviour, Bestiary, Boon, Boosted, Category,
        Change, Charm, Circumstance, Class, Content, Counter, Cue, Curse, DeathEffect, Digest, Dungeon, Effect,
        Enemies, Entry, FIRST_OWN_STAGE, Files, Firing, FirstSteps, Gallery, Gear, Goal, Good, Gumiho, Id, Item, Items,
        Landmark, Lesson, LevelUp, Library, Look, MOST_BEASTS, Mark, Moment, MonsterFile, Moves, Pattern, Phase, Place,
        Plan, Potion, Problem, Reward, Role, Rules, Service, Severity, Sheet, Shot, ShotPart, Shrine, Site, Sites,
        Skill, Sky, Soul, Sound, SpawnWhen, Species, Spot, Stage, Stat, Stats, Step, StockSounds, TICK_SECONDS,
        TICKS_PER_SECOND, Table, Ticks, Town, Trigger, Upgrade, Vocabulary, Volley, Vow, Ware, Wave, Weapons,
        open_document, read_limited, schemas, seconds, template, ticks,
    };
}

mod content_reader {
    use starfeather::content::reader::{
        Document, Fields, MOST_BYTES, Node, SYNTAX, Spelling, decode, fold, nearest, schema_of,
    };
}

mod profile {
    use starfeather::profile::{
        Answer, Bindings, Character, Control, Deed, Device, Dial, Guide, Inventory, Journal, Journey, Known,
        LONGEST_NAME, Learnt, Loadout, LoadoutNames, MOST_XP, News, Order, Outcome, Painter, Report, Run, SKILL_SLOTS,
        ScreenMode, Settings, Sightings, Spirit, Stack, TOP_LEVEL, Tally, Venture,
    };
}

mod sim {
    use starfeather::sim::{
        Arena, Attack, Blow, Body, Build, Bullet, Button, Chest, Choice, Clock, Command, Event, Footing, Gauge, Hazard,
        Life, Load, Monster, Owner, Pickup, Player, Pole, Prize, Quest, Score, Sim, Star, Summon, piece_chance,
    };
}

mod bot {
    use starfeather::bot::{
        Account, Bot, Heat, Level, Observation, Survey, Trial, on_every_core, play, play_arena, play_run, shop,
    };
}

mod replay {
    use starfeather::replay::{Ending, FORMAT, Held, Recording, TRACK_EVERY, along_track, track_point};
}

mod storage {
    use starfeather::storage::{
        Archive, Best, Dailies, Kept, KeptRun, Pen, Records, RunKind, Runner, Save, Saves, Scribe, Slot, Track, Try,
        Watcher, Written, cannot_write, now, open_settings, save_folder, write_whole,
    };
}

mod storage_cloud {
    use starfeather::storage::cloud::{
        Account, Cloud, Conflict, Job, Keep, Link, Patience, Project, Standing, Status, Synced, Trouble,
    };
}

mod game {
    use starfeather::game::{
        Answered, Cinema, CloudErrand, Coach, Daily, Driver, Errand, Game, Happened, Hero, Latch, Online, Phase,
        Reloader, Request, Screen, Session, StageChanged, Stroll, Walker, boons_on_offer, carried_over, new_run,
        plugin, report_crashes, seed_of,
    };
}

mod input {
    use starfeather::input::{
        Action, Cursor, InUse, MenuAction, Pointer, PointerId, Presses, Prompts, button_of, label_of, plugin,
    };
}

mod view {
    use starfeather::view::{
        Art, Coat, Frame, Glass, Lens, Renderer, Scrap, Sounds, TILE, VIEW, bare_plugin, ease_out, hue, picture,
        plugin, presence, scatter, scraps, wave,
    };
}

mod ui {
    use starfeather::ui::{
        Arrow, CONTROLS_TAB, Choice, Field, Flag, HudButton, Menu, Modal, OnScreenPad, Press, SyncIcon, Widget,
        area_of, korean_font, plugin,
    };
}

mod editor {
    use starfeather::editor::{Draft, Drawing, Editor, NotSaved, Paint, Source, Tab, Wish, plugin, span};
}

mod bench {
    use starfeather::bench::{Field, Figures, Swarm, allocations_in, boss_fight_allocations, measure, median};
}

mod cli {
    use starfeather::cli::main;
}

#[test]
fn a_renamed_variant_still_matches_by_its_released_name() {
    use starfeather::profile::Device;
    let is_desk = |device| match device {
        Device::Desk => true,
        Device::Pad => false,
    };
    assert_eq!([Device::KeyboardMouse, Device::Pad].map(is_desk), [true, false]);
}
