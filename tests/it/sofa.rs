//! Two people at one game, by injected pads and keys.

use bevy::prelude::*;
use starfeather::content::Service;
use starfeather::game::{Controller, Game, Hero, Joiner, PartnerRequest, Screen, TownRequest, TownWalk};
use starfeather::map::centre_of;
use starfeather::profile::Character;
use starfeather::sim::Player;
use starfeather::storage::Records;
use starfeather::ui::MenuCommand;

use crate::co_op::put;
use crate::folder::Folder;
use crate::hands::{Hand, Input};
use crate::rig::Rig;
use crate::runs::{launch, set_out};
use crate::saves::listed;
use crate::scene::Scene;

/// A game with a second pad plugged in. `hand` is the first player's.
pub struct Sofa {
    pub rig: Rig,
    hand: Hand,
    pad: Entity,
}

impl Sofa {
    pub fn of(rig: Rig, hand: Hand) -> Self {
        let mut sofa = Self { rig, hand, pad: Entity::PLACEHOLDER };
        sofa.plug_another();
        // The game learns which device is the first player's.
        sofa.rig.tap_either(hand, KeyCode::KeyP, GamepadButton::RightThumb);
        sofa
    }

    /// Nari is in the village, and Sora is saved.
    pub fn in_village(saves: &Folder, hand: Hand) -> Self {
        let mut sofa = Self::of(launch(saves), hand);
        sofa.rig.game_mut().records = Records::open(saves.path()).0;
        sofa.rig.begin_as("Sora");
        sofa.rig.send(starfeather::game::Request::Leave);
        sofa.rig.frames(2);
        // Saves are dated in whole seconds, and Nari's must be the later.
        std::thread::sleep(std::time::Duration::from_secs(1));
        sofa.rig.begin_as("Nari");
        sofa
    }

    /// The game is ended with no chance to save, and launched again.
    pub fn relaunched(self, saves: &Folder) -> Self {
        let hand = self.hand;
        drop(self);
        let mut sofa = Self::of(launch(saves), hand);
        let nari = sofa.place_in_roster("Nari");
        assert_eq!(nari, 0, "Continue opens the first");
        sofa.rig.send(TownRequest::Play(nari));
        sofa.rig.frames(5);
        sofa
    }

    pub fn plug_another(&mut self) {
        self.pad = self.rig.app.world_mut().spawn_empty().id();
        self.second(|rig| rig.plug_pad(true));
    }

    /// With the second pad in hand.
    pub fn second<T>(&mut self, act: impl FnOnce(&mut Rig) -> T) -> T {
        let first = std::mem::replace(&mut self.rig.pad, self.pad);
        let result = act(&mut self.rig);
        self.rig.pad = first;
        result
    }

    pub fn press(&mut self, button: GamepadButton) {
        self.second(|rig| rig.tap(Input::Pad(button)));
    }

    pub fn place_in_roster(&mut self, name: &str) -> usize {
        self.rig.game_mut().roster.iter().position(|save| save.character.as_ref().unwrap().name == name).unwrap()
    }

    /// With no name, as a guest.
    pub fn join(&mut self, name: Option<&str>) {
        self.press(GamepadButton::Start);
        assert_eq!(self.rig.screen(), Screen::Join);
        let joiner = name.map_or(Joiner::Guest, |name| Joiner::Character(self.place_in_roster(name)));
        self.second(|rig| rig.choose(Hand::Pad, MenuCommand::Partner(PartnerRequest::Join(joiner))));
    }

    pub fn seated(&self) -> Option<Controller> {
        self.rig.app.world().resource::<Game>().co_op.second
    }

    pub fn partner(&self) -> &Character {
        &self.rig.app.world().resource::<Hero>().partner.as_ref().unwrap().character
    }

    pub fn fighter(&self) -> &Player {
        self.rig.sim().players().seat(1)
    }

    pub fn set_out(&mut self) {
        set_out(&mut self.rig, self.hand);
        self.rig.sim_mut().seat_mut(1).invulnerable = 10_000;
    }

    /// With this much XP for each, and some gold.
    pub fn reach_exit(&mut self, xp: u32) {
        let sim = self.rig.sim_mut();
        sim.give("gold");
        let (exit, quest) = (centre_of(sim.setup().layout.exit), sim.quest_mut());
        (quest.taken, quest.stars_drawn) = (quest.pieces, quest.stars);
        for seat in 0..2 {
            sim.seat_mut(seat).loadout.xp += xp;
            put(sim, seat, exit);
        }
        self.rig.frames(70);
    }

    pub fn take_all_boons(&mut self) {
        while self.rig.screen() == Screen::Boons {
            self.rig.send(TownRequest::TakeBoon(0));
            self.rig.send(PartnerRequest::TakeBoon(0));
            self.rig.frames(3);
        }
    }

    /// The second player stands at a place, and talks to its keeper.
    pub fn visit(&mut self, service: Service) {
        let mut town_walk = self.rig.app.world_mut().resource_mut::<TownWalk>();
        let at = centre_of(town_walk.site().spots.iter().find(|spot| spot.service == service).unwrap().cell);
        town_walk.partner.as_mut().unwrap().at = at - Vec2::Y;
        town_walk.her.at = centre_of(town_walk.site().layout.start);
        self.press(GamepadButton::South);
    }

    /// How far each goes while the first pushes right and the second up, or with `false` does nothing.
    pub fn strides(&mut self, pushes: [bool; 2], place: fn(&Rig) -> [Vec2; 2]) -> [bool; 2] {
        let before = place(&self.rig);
        for is_pushing in [true, false] {
            match self.hand {
                Hand::Pad => self.rig.push_left_stick(Vec2::X * f32::from(is_pushing && pushes[0])),
                _ => self.rig.set_down(Input::Key(KeyCode::KeyD), is_pushing && pushes[0]),
            }
            self.second(|rig| rig.push_left_stick(Vec2::NEG_X * f32::from(is_pushing && pushes[1])));
            self.rig.frames(12);
        }
        let after = place(&self.rig);
        [0, 1].map(|seat| after[seat].distance(before[seat]) > 0.3)
    }

    pub fn each_device_drives_one(&mut self, place: fn(&Rig) -> [Vec2; 2]) {
        for pushes in [[true, false], [false, true], [true, true]] {
            assert_eq!(self.strides(pushes, place), pushes, "{:?}", self.hand);
        }
    }
}

pub fn in_town(rig: &Rig) -> [Vec2; 2] {
    [rig.stroll().her.at, rig.stroll().partner.unwrap().at]
}

pub fn in_stage(rig: &Rig) -> [Vec2; 2] {
    [0, 1].map(|seat| rig.sim().players().seat(seat).body.at)
}

pub fn saved(saves: &Folder, name: &str) -> Character {
    listed(saves).0.into_iter().find(|her| her.name == name).unwrap()
}
