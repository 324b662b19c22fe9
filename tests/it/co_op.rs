//! The rules with two players.

use bevy::math::Vec2;
use serde_json::{Value, json};
use starfeather::content::{CoOp, Ticks, ticks};
use starfeather::map::centre_of;
use starfeather::profile::{Loadout, Outcome};
use starfeather::sim::{Bargain, Button, Command, Door, DoorReward, Event, Player, Sim, Standing, Star, with_seats};

use crate::scene::{Data, ROOM, STOCK, Scene, blows_on, dummy};
use crate::stars::starry;
use crate::things::{halves, thing};
use crate::variety;

pub const IDLE: Command = Command { walk: [0; 2], aim: 0, buttons: 0, choice: None };

/// The room, with its clock running. The second player has this loadout file.
fn pair_with(data: &Data, second: Value) -> Sim {
    let library = data.load();
    let (first, second) = (Loadout::fresh(&library.content), variety::loadout(second, &library));
    let mut sim = Sim::with_partners(library.content.clone(), library.stages[&ROOM].clone(), 1, &first, &[second]);
    (sim.clock_mut().started, sim.quest_mut().hidden) = (true, 0);
    sim
}

fn pair(data: &Data) -> Sim {
    pair_with(data, json!({}))
}

pub fn put(sim: &mut Sim, seat: usize, at: Vec2) {
    let body = &mut sim.seat_mut(seat).body;
    (body.at, body.was) = (at, at);
}

fn second(sim: &Sim) -> &Player {
    sim.players().seat(1)
}

fn both(sim: &mut Sim, commands: [Command; 2], lasts: Ticks) -> Vec<Event> {
    let tick = |_| {
        sim.step_all(&commands);
        sim.events().to_vec()
    };
    (0..lasts).flat_map(tick).collect()
}

/// The second player has fallen, ten tiles from the first.
fn with_one_down() -> Sim {
    let mut sim = pair(&Data::dummies(1));
    put(&mut sim, 1, Vec2::new(18.5, 10.5));
    sim.seat_mut(1).hp = 0.0;
    assert!(with_seats(sim.wait(1)).any(|event| event == (1, Event::Downed)));
    sim
}

#[test]
fn each_command_moves_its_own_player_and_spends_her_own_stamina_and_potions() {
    let mut sim = pair_with(&Data::dummies(1), json!({ "Health": "50%", "HealthPotions": 2 }));
    let (first, partner) = (sim.player().body.at, second(&sim).body.at);
    let events = both(&mut sim, [IDLE, IDLE.with(Button::Flap).with(Button::HealthPotion)], 1);
    assert!(with_seats(events).any(|event| event == (1, Event::Flapped)));
    both(&mut sim, [IDLE, IDLE.walking(Vec2::Y)], 20);
    assert!(sim.player().body.at == first && second(&sim).body.at.y > partner.y + 1.0);
    assert!(second(&sim).stamina < sim.player().stamina && second(&sim).hp > sim.player().hp / 2.0);
    assert_eq!([sim.player().loadout.potions, second(&sim).loadout.potions], [[0, 0], [1, 0]]);
}

#[test]
fn shots_pass_through_a_partner_and_strike_with_their_own_players_build_from_her_own_pool() {
    let blows = |commands| {
        let mut sim = pair_with(&Data::dummies(1), json!({ "Level": 30 }));
        sim.put_ahead(0, 4.0);
        let behind = sim.player().body.at - Vec2::X;
        put(&mut sim, 1, behind);
        let blows = blows_on(0, &both(&mut sim, commands, 90));
        assert!(sim.players().iter().all(|player| player.hp == player.build.stats.hp));
        both(&mut sim, [IDLE; 2], 60);
        both(&mut sim, commands, 2);
        (blows[0], sim.bullet_pools().position(|(flying, _)| flying > 0))
    };
    let fire = IDLE.with(Button::Fire);
    let (first, partner) = (blows([fire, IDLE]), blows([IDLE, fire]));
    assert!(partner.0 > first.0 && (first.1, partner.1) == (Some(0), Some(3)), "{first:?} {partner:?}");
}

#[test]
fn monsters_and_the_boss_are_tougher_and_no_more_in_number() {
    let data = Data::dummies(10);
    let (mut one, mut two) = (data.start(), pair(&data));
    let rules = &STOCK.content.rules.co_op;
    assert_eq!(two.monster(0).hp, (one.monster(0).hp * rules.monster_health).round());
    for sim in [&mut one, &mut two] {
        sim.summon_boss();
    }
    assert!((two.boss().hp / one.boss().hp - rules.boss_health).abs() < 0.01 && rules.boss_health > 1.5);
    assert_eq!([one.live_monsters(), two.live_monsters()], [10; 2]);
}

#[test]
fn a_monster_goes_for_the_nearer_player_and_turns_from_her_when_she_falls() {
    let mut sim = pair(&Data::room(1, vec![dummy(json!({ "Pattern": "pellet" }))]));
    let beside = sim.monster(0).body.at - Vec2::X * 4.0;
    put(&mut sim, 1, beside);
    sim.until(|sim| second(sim).hp < second(sim).build.stats.hp);
    assert_eq!((sim.monster(0).target, sim.player().hp), (1, sim.player().build.stats.hp));
    sim.seat_mut(1).hp = 0.0;
    sim.wait(2);
    assert_eq!(sim.monster(0).target, 0);
}

#[test]
fn a_ghost_drifts_and_gathers_time_and_can_do_and_suffer_nothing_else() {
    let mut sim = with_one_down();
    let (from, left) = (second(&sim).body.at, sim.clock().left);
    let events = both(&mut sim, [IDLE, IDLE.walking(Vec2::Y).with(Button::Fire).with(Button::Flap)], 20);
    assert!(events.is_empty() && second(&sim).body.at.y > from.y + 1.0, "{events:?}");
    assert!(sim.outcome().is_none() && !second(&sim).can_be_hit());

    let items = &sim.setup().content.items;
    let (time, potion) = (items.all.name(items.time).to_owned(), items.potions[0]);
    sim.lay("health_potion", second(&sim).body.at);
    sim.wait(2);
    assert_eq!(sim.lying(potion), 1);
    sim.lay(&time, second(&sim).body.at);
    sim.wait(2);
    assert!(sim.clock().left > left);
}

#[test]
fn standing_by_a_fallen_player_raises_her_for_five_seconds_of_the_clock() {
    let mut sim = with_one_down();
    sim.wait(ticks(3.0));
    assert_eq!(second(&sim).standing, Standing::Down);
    sim.put_player(second(&sim).body.at - Vec2::X);
    let (left, played) = (sim.clock().left, sim.clock().played);
    sim.until(|sim| second(sim).is_up());
    assert_eq!((sim.clock().played - played, left - sim.clock().left), (ticks(1.0), ticks(6.0)));
    assert_eq!((second(&sim).hp, sim.tally().raises), ((second(&sim).build.stats.hp * 0.4).round(), 1));
}

#[test]
fn nobody_is_raised_with_the_last_seconds() {
    let mut sim = with_one_down();
    sim.put_player(second(&sim).body.at);
    sim.clock_mut().left = ticks(6.9);
    sim.wait(ticks(2.0));
    assert_eq!((second(&sim).standing, sim.clock().left), (Standing::Down, ticks(4.9)));
}

#[test]
fn the_stage_is_lost_when_both_are_down_or_when_the_one_who_is_up_leaves() {
    let mut sim = with_one_down();
    sim.player_mut().hp = 0.0;
    sim.wait(1);
    assert_eq!(sim.outcome(), Some(Outcome::Died));

    let mut sim = pair(&Data::dummies(1));
    put(&mut sim, 1, Vec2::new(18.5, 10.5));
    sim.player_mut().hp = 0.0;
    sim.wait(5);
    assert_eq!((sim.outcome(), sim.player().standing), (None, Standing::Down));
    both(&mut sim, [IDLE, IDLE.with(Button::Leave)], 1);
    assert_eq!(sim.outcome(), Some(Outcome::Died));
}

#[test]
fn one_at_the_exit_starts_a_countdown_which_stepping_off_stops_and_the_other_ends() {
    let at_exit = || {
        // A boss's entrance would stop the clock.
        let mut sim = pair(&Data::dummies(1).set("stage7_map/Boss", json!("none")));
        let exit = centre_of(sim.setup().layout.exit);
        sim.quest_mut().taken = 3;
        put(&mut sim, 1, exit);
        sim.wait(ticks(1.5));
        assert_eq!(sim.outcome(), None);
        (sim, exit)
    };
    let (mut sim, _) = at_exit();
    sim.wait(ticks(0.5));
    assert_eq!(sim.outcome(), Some(Outcome::Cleared));

    let (mut sim, exit) = at_exit();
    put(&mut sim, 1, exit - Vec2::X * 3.0);
    sim.wait(ticks(3.0));
    assert_eq!((sim.outcome(), sim.quest().leaving), (None, 0));

    let (mut sim, exit) = at_exit();
    sim.put_player(exit - Vec2::X * 1.5);
    sim.wait(1);
    assert_eq!(sim.outcome(), Some(Outcome::Cleared));

    let (mut sim, _) = at_exit();
    sim.clock_mut().left = 5;
    sim.wait(5);
    assert_eq!(sim.outcome(), Some(Outcome::Cleared), "the countdown never costs the stage");
}

#[test]
fn the_leash_brings_whoever_is_left_behind_to_the_one_who_moved_off() {
    for leader in 0..2 {
        let mut sim = pair(&Data::dummies(1).set("rules/CoOp/LeashWidth", json!(10)));
        let mut commands = [IDLE; 2];
        commands[leader] = IDLE.walking(Vec2::X);
        let events = both(&mut sim, commands, ticks(2.6));
        let pulled =
            with_seats(events).filter(|(_, event)| matches!(event, Event::Warped { .. })).map(|(seat, _)| seat);
        assert_eq!(Vec::from_iter(pulled), [1 - leader]);
        assert!(sim.players().iter().all(|player| player.body.at.x > 16.0));
    }
}

#[test]
fn a_gate_that_shuts_between_them_brings_the_other_in() {
    let gate = json!({ "Size": [1, 3], "Open": true });
    let things = json!([thing("Gate", "door", [13, 9], gate), thing("Zone", "lair", [17, 10], json!({}))]);
    let rules = json!([{ "When": { "Entered": "lair" }, "Then": [{ "Do": "Shut", "Thing": "door" }] }]);
    for inside in 0..2 {
        let mut sim = pair(&halves(Data::dummies(1), things.clone(), rules.clone()));
        put(&mut sim, inside, Vec2::new(17.5, 10.5));
        sim.wait(5);
        assert!(sim.wall_changes() == 1 && sim.players().iter().all(|player| player.body.at.x > 14.0));
    }
}

#[test]
fn one_draws_a_star_while_the_other_is_free_to_fire() {
    let mut sim = pair(&starry(Data::dummies(1)));
    let star = sim.player().body.at;
    put(&mut sim, 1, star);
    both(&mut sim, [IDLE, IDLE.with(Button::Interact)], 1);
    let events = both(&mut sim, [IDLE.with(Button::Interact).with(Button::Fire), IDLE], 1);
    assert_eq!(events, [Event::Refused, Event::Fired]);
    sim.until(|sim| second(sim).drawing.is_none());
    assert!(sim.all::<Star>().next().unwrap().is_done() && sim.quest().stars_drawn == 1);
}

/// The first stage of a route, for two who have seen everything.
pub fn on_a_route(seed: u64) -> Sim {
    let loadout = variety::loadout(json!({}), &STOCK).setting_out(seed, &STOCK.content);
    let stage = STOCK.stage_at(loadout.leg.unwrap().place).unwrap().clone();
    Sim::with_partners(STOCK.content.clone(), stage, seed, &loadout, &[Loadout::fresh(&STOCK.content)])
}

#[test]
fn each_may_take_one_trophy_and_both_gain_the_xp() {
    let mut sim = on_a_route(1);
    (0..2).for_each(|seat| sim.seat_mut(seat).invulnerable = 100_000);
    sim.summon_boss();
    sim.kill(sim.boss_slot());
    sim.until(|sim| sim.quest().boss_is_beaten || sim.clock().played > ticks(1.0));
    let trophies =
        |sim: &Sim| Vec::from_iter(sim.all::<Bargain>().filter(|it| it.is_trophy && it.is_on_sale()).map(|it| it.at));
    let [one, other] = trophies(&sim)[..] else { panic!("{:?}", trophies(&sim)) };
    let take = IDLE.with(Button::Interact);
    for at in [one, other] {
        sim.put_player(at);
        both(&mut sim, [take, IDLE], 1);
        assert_eq!(trophies(&sim), [other]);
    }
    put(&mut sim, 1, other);
    both(&mut sim, [IDLE, take], 1);
    assert!(
        trophies(&sim).is_empty() && second(&sim).loadout.xp > 0 && second(&sim).loadout.xp == sim.player().loadout.xp
    );
}

#[test]
fn a_doors_boons_go_to_each_and_lead_both_to_the_same_place() {
    let with_boons =
        |sim: &Sim| sim.all::<Door>().copied().find(|door| matches!(door.reward, Some(DoorReward::Boons(..))));
    let (mut sim, door) = (1..40).map(on_a_route).find_map(|sim| with_boons(&sim).map(|door| (sim, door))).unwrap();
    sim.quest_mut().taken = sim.quest().pieces;
    (0..2).for_each(|seat| put(&mut sim, seat, door.at));
    sim.wait(1);
    assert!((0..2).map(|seat| sim.carried_by(seat)).all(|hers| hers.gifts > 0 && hers.leg == Some(door.leads_to)));
}

#[test]
fn rules_that_say_nothing_of_co_op_get_the_stock_values() {
    assert_eq!(format!("{:?}", STOCK.content.rules.co_op), format!("{:?}", CoOp::default()));
}
