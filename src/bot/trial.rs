//! Having a bot play whole stages, with no window.

use std::sync::Mutex;

use rand::seq::IndexedRandom;
use serde::Serialize;

use super::{Bot, Level, Style, shop};
use crate::content::{Campaign, Dungeon, Id, Library, TICKS_PER_SECOND, Ticks};
use crate::map::{Stream, dice};
use crate::profile::{Character, ClockTrace, Outcome, Report};
use crate::sim::{Command, MOST_PLAYERS, Sim};

/// The result of a bot's play of one stage or one run, from one seed.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Trial {
    pub seed: u64,
    /// The stage that it ended in.
    pub stage: u32,
    pub outcome: Outcome,
    pub ticks: u32,
    pub score: u32,
    pub clock_start: f64,
    pub hash: String,
    /// On the clock at the end, and the least that it showed.
    pub seconds_left: f64,
    pub lowest_clock: f64,
    /// Until the boss came, and from then to its death.
    pub hunt_seconds: f64,
    pub boss_seconds: f64,
    pub sand_banked: f64,
    /// On purchases, and to keep the clock going.
    pub sand_spent: f64,
    pub bargains: u32,
    /// Held at the end, each as often as it was taken.
    pub boons: Vec<String>,
    /// Picked up, and gained.
    pub gold: u32,
    pub xp: u32,
    /// The stages played, as `--stage` takes them; and the ids of the bosses met, the weapons held and the synergies made.
    pub route: Vec<String>,
    pub bosses: Vec<String>,
    pub weapons: Vec<String>,
    pub synergies: Vec<String>,
    /// The decisions between different things that were offered: doors, trophies and offers of boons.
    pub choices: u32,
    pub players: usize,
    /// Of a fallen player.
    pub raises: u32,
    #[serde(skip)]
    pub peak_monsters: usize,
    #[serde(skip)]
    pub peak_pool_bullets: u32,
}

/// Plays a stage to its end, which the clock guarantees. A bot takes each seat. `watch` sees each tick after it is played,
/// with the first player's command.
pub fn play(sim: Sim, level: Level, watch: impl FnMut(Command, &Sim)) -> Trial {
    Style::from(level).play(sim, watch)
}

/// To the thousandth.
fn in_seconds(ticks: Ticks) -> f64 {
    rounded(f64::from(ticks) / f64::from(TICKS_PER_SECOND))
}

fn rounded(seconds: f64) -> f64 {
    (seconds * 1000.0).round() / 1000.0
}

fn add_once<T: PartialEq>(list: &mut Vec<T>, new: T) {
    if !list.contains(&new) {
        list.push(new);
    }
}

fn play_stage(mut sim: Sim, style: Style, mut watch: impl FnMut(Command, &Sim)) -> Trial {
    let mut bots = Vec::from_iter(sim.players().iter().map(|player| Bot::in_seat(player.seat, style, &sim)));
    let mut peak_monsters = sim.live_monsters();
    let mut weapons = Vec::new();
    let outcome = loop {
        let loadout = &sim.player().loadout;
        [loadout.weapon].into_iter().chain(loadout.spare).for_each(|weapon| add_once(&mut weapons, weapon));
        let commands: [_; MOST_PLAYERS] =
            std::array::from_fn(|seat| bots.get_mut(seat).map(|bot| bot.command(&sim)).unwrap_or_default());
        sim.step_all(&commands);
        watch(commands[0], &sim);
        peak_monsters = peak_monsters.max(sim.live_monsters());
        if let Some(outcome) = sim.outcome() {
            break outcome;
        }
    };
    let (tally, loadout) = (sim.tally(), &sim.player().loadout);
    let (stage, content) = (&sim.setup().stage, &sim.setup().content);
    add_once(&mut weapons, loadout.weapon);
    Trial {
        seed: sim.setup().seed,
        stage: sim.setup().stage.number,
        outcome,
        ticks: sim.steps(),
        score: sim.tally().score,
        clock_start: in_seconds(sim.setup().stage.map.clock),
        seconds_left: in_seconds(sim.clock().left),
        lowest_clock: in_seconds(sim.clock().lowest),
        hunt_seconds: in_seconds(tally.hunt),
        boss_seconds: in_seconds(tally.boss_fight),
        sand_banked: in_seconds(tally.sand_banked),
        sand_spent: in_seconds(tally.sand_burnt),
        bargains: tally.bargains,
        boons: loadout.boons.iter().map(|&boon| sim.setup().content.level_up.boons.name(boon).to_owned()).collect(),
        route: vec![stage.key()],
        bosses: Vec::from_iter(sim.quest().boss_has_come.then(|| stage.boss.image.clone())),
        weapons: weapons.into_iter().map(|weapon| content.weapons.all.name(weapon).to_owned()).collect(),
        synergies: tally.synergies_made(content).map(|id| content.level_up.synergies.name(id).to_owned()).collect(),
        choices: tally.choices,
        players: sim.players().seats(),
        raises: tally.raises,
        gold: tally.gold,
        xp: loadout.xp - sim.setup().loadout.xp,
        hash: sim.fingerprint().hex(),
        peak_monsters,
        peak_pool_bullets: sim.peak_pool_bullets(),
    }
}

/// Plays a character through the stock stages, shopping at each camp, with no retry. `None` if there are no stages.
pub fn play_run(
    character: &mut Character,
    dungeon: Id<Dungeon>,
    seed: u64,
    level: Level,
    library: &Library,
) -> Option<(Trial, Report)> {
    Style::from(level).play_run(character, dungeon, seed, library)
}

/// Like [`play_run`], through the arena's waves.
pub fn play_arena(character: &mut Character, seed: u64, level: Level, library: &Library) -> Option<(Trial, Report)> {
    Style::from(level).play_arena(character, seed, library)
}

/// Each is the function of the same name, for a bot with wants of its own.
impl Style {
    pub fn play(self, sim: Sim, watch: impl FnMut(Command, &Sim)) -> Trial {
        play_stage(sim, self, watch)
    }

    pub fn play_run(
        self,
        character: &mut Character,
        dungeon: Id<Dungeon>,
        seed: u64,
        library: &Library,
    ) -> Option<(Trial, Report)> {
        character.depart(dungeon, seed, library.stock_stages().next()?.number, &library.content);
        character.take_the_routes(&library.content);
        play_on(character, self, library)
    }

    /// Where a step has several stages, the seed picks.
    pub fn play_campaign(
        self,
        character: &mut Character,
        campaign: &Campaign,
        dungeon: Id<Dungeon>,
        seed: u64,
        library: &Library,
    ) -> Option<(Trial, Report)> {
        character.begin_campaign(campaign, dungeon, seed, &library.content);
        play_on(character, self, library)
    }

    pub fn play_arena(self, character: &mut Character, seed: u64, library: &Library) -> Option<(Trial, Report)> {
        character.enter_arena(seed, *library.waves.keys().next()?, &library.content);
        play_on(character, self, library)
    }
}

/// Plays the rest of the run that she is on, such as another lap of one. `None` if she is on none.
pub fn play_on(character: &mut Character, style: Style, library: &Library) -> Option<(Trial, Report)> {
    let content = &library.content;
    let mut whole = None::<Trial>;
    let mut report = None;
    let seed = character.run.as_ref()?.seed;
    let routes = &mut dice(seed, Stream::Bot);
    let mut guest = style.has_partner.then(|| character.guest("", content));
    while let Some(journey) = &mut character.run {
        if let Some(route) = journey.step_in(library).and_then(|step| step.stages.choose(routes)) {
            journey.take_route(route.number);
        }
        let stage = journey.stage_in(library)?;
        let Some(run) = character.enter_stage(content) else { break };
        let next = run.stage_after(stage, library);
        let mut clock = ClockTrace::default();
        let partners = Vec::from_iter(guest.iter_mut().map(|guest| {
            guest.keep_up_with(character, content);
            if !run.clocks.is_empty() {
                style.look_after_partner(guest, stage, content);
            }
            guest.loadout(content)
        }));
        let sim = Sim::with_partners(content.clone(), stage.clone(), seed, &run.loadout, &partners);
        let mut trial = style.play(sim, |_, sim| {
            clock.note(sim.clock().played, sim.clock().left, sim.clock().sand);
            let Some(outcome) = sim.outcome() else { return };
            for (her, player) in [&mut *character].into_iter().chain(&mut guest).zip(sim.players().iter()) {
                her.run.iter_mut().for_each(|run| run.clocks.push(clock.clone()));
                her.follow(player.entered_with.potions, &sim.carried_by(player.seat), content);
                let own = match outcome {
                    Outcome::Cleared => her.clear_stage(sim.tally(), next.map(|next| next.number), content),
                    _ => her.give_up(Some(sim.tally()), content),
                };
                report = report.take().or(own);
            }
        });
        if let Some(next) = character.run.as_ref().and_then(|run| run.stage_in(library)) {
            let sand = character.loadout(content).sand;
            trial.choices += style.spend_sand(character, next, content);
            trial.sand_spent += in_seconds(sand - character.loadout(content).sand);
            shop(character, content);
        }
        whole = Some(match whole {
            Some(before) => before.followed_by(trial),
            None => trial,
        });
    }
    whole.zip(report)
}

impl Trial {
    fn followed_by(mut self, next: Self) -> Self {
        next.weapons.into_iter().for_each(|weapon| add_once(&mut self.weapons, weapon));
        next.synergies.into_iter().for_each(|synergy| add_once(&mut self.synergies, synergy));
        Self {
            route: [self.route, next.route].concat(),
            bosses: [self.bosses, next.bosses].concat(),
            weapons: self.weapons,
            synergies: self.synergies,
            choices: self.choices + next.choices,
            raises: self.raises + next.raises,
            ticks: self.ticks + next.ticks,
            score: self.score.saturating_add(next.score),
            clock_start: self.clock_start,
            lowest_clock: self.lowest_clock.min(next.lowest_clock),
            hunt_seconds: rounded(self.hunt_seconds + next.hunt_seconds),
            boss_seconds: rounded(self.boss_seconds + next.boss_seconds),
            sand_banked: rounded(self.sand_banked + next.sand_banked),
            sand_spent: rounded(self.sand_spent + next.sand_spent),
            bargains: self.bargains + next.bargains,
            gold: self.gold.saturating_add(next.gold),
            xp: self.xp + next.xp,
            peak_monsters: self.peak_monsters.max(next.peak_monsters),
            peak_pool_bullets: self.peak_pool_bullets.max(next.peak_pool_bullets),
            ..next
        }
    }
}

/// The results are in order, whichever finishes first.
pub fn on_every_core<T: Send>(runs: u32, work: impl Fn(u32) -> T + Sync) -> Vec<T> {
    let (waiting, done) = (Mutex::new(0..runs), Mutex::new(Vec::new()));
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(run) = waiting.lock().ok().and_then(|mut waiting| waiting.next()) {
                    let result = work(run);
                    if let Ok(mut done) = done.lock() {
                        done.push((run, result));
                    }
                }
            });
        }
    });
    let mut done = done.into_inner().unwrap_or_default();
    done.sort_by_key(|(run, _)| *run);
    done.into_iter().map(|(_, result)| result).collect()
}
