//! Nodes that follow the stage. Each carries a function that says what it should show now.

use bevy::prelude::*;

use super::Parts;
use crate::game::{Coach, Game, Happened, Session};
use crate::input::Prompts;
use crate::profile::Settings;
use crate::sim::{Event, Monster, Player, Sim};
use crate::text::Lang;
use crate::ui::theme;
use crate::ui::widgets::{Label, cover};
use crate::view::{Art, Frame, Lens};

/// What the HUD knows that the rules do not keep. Times are in seconds since the stage was shown.
#[derive(Resource, Default)]
pub struct Memory {
    pub now: f32,
    /// The slot of the monster last struck, and when.
    pub struck: Option<(usize, f32)>,
    pub hurt: Option<f32>,
    pub gained_time: Option<f32>,
    pub lost_time: Option<f32>,
}

/// All that a [`Live`] node may read on this frame.
#[derive(Clone, Copy)]
pub struct Now<'a> {
    pub session: &'a Session,
    pub sim: &'a Sim,
    /// The player that the node is about, and her prompts.
    pub player: &'a Player,
    pub prompts: &'a Prompts,
    pub memory: &'a Memory,
    pub settings: &'a Settings,
    first_prompts: &'a Prompts,
    pub art: &'a Art,
    pub lens: &'a Lens,
    pub coach: &'a Coach,
    pub lang: Lang,
}

impl Now<'_> {
    pub fn of_seat(&self, seat: usize) -> Self {
        Self { player: self.sim.players().seat(seat), prompts: self.first_prompts.seat(seat), ..*self }
    }

    /// For the person who is best placed to use something.
    pub fn of_nearest(&self, to: Vec2) -> Self {
        let away = |player: &&Player| player.body.at.distance(to);
        self.of_seat(
            self.session
                .audience()
                .filter(|it| it.is_up())
                .min_by(|a, b| away(a).total_cmp(&away(b)))
                .map_or(0, |it| it.seat),
        )
    }

    /// From 1 at the moment, down to 0 after `seconds`.
    pub fn afterglow(&self, moment: Option<f32>, seconds: f32) -> f32 {
        moment.map_or(0.0, |then| (1.0 - (self.memory.now - then) / seconds).max(0.0))
    }

    /// The boss, or else the monster last struck.
    pub fn rival(&self) -> Option<&Monster> {
        let boss = Some(self.sim.boss()).filter(|_| self.sim.is_boss_fight());
        let (slot, when) = self.memory.struck.unzip();
        let lingers = |monster: &&Monster| self.afterglow(when, if monster.is_alive() { 3.0 } else { 0.6 }) > 0.0;
        // The doors' cards have its place then.
        let has_room = !self.sim.quest().exit_is_open() || self.sim.exits().count() < 2;
        boss.or_else(|| self.sim.all::<Monster>().nth(slot?).filter(lingers).filter(|_| has_room))
    }
}

/// Keeps one property of a HUD node up to date, by a function of [`Now`]. See [`live`].
#[derive(Component)]
pub struct Live<T: 'static>(Box<dyn Fn(&Now) -> T + Send + Sync>);

/// The type returned says what it sets: `String` a label's words, `bool` whether it shows, `Color` its tint,
/// [`Frame`] its picture, `UiTransform` its place, and [`Share`] its width.
pub fn live<T>(show: impl Fn(&Now) -> T + Send + Sync + 'static) -> Live<T> {
    Live(Box::new(show))
}

/// A node's width as a part of its parent's, from 0 to 1.
pub struct Share(pub f32);

/// A bar that sinks slowly to its share, to show what was just lost.
#[derive(Component)]
pub struct Lags;

impl Parts<'_> {
    /// Like [`live`], about the player whose parts these are.
    pub fn live<T>(&self, show: impl Fn(&Now) -> T + Send + Sync + 'static) -> Live<T> {
        let seat = self.seat;
        live(move |now| show(&now.of_seat(seat)))
    }

    pub fn reading(
        &self,
        size: f32,
        colour: Color,
        words: impl Fn(&Now) -> String + Send + Sync + 'static,
    ) -> impl Bundle {
        (self.font.label("", size, colour, theme::INK), self.live(words))
    }

    /// A bar with its numbers on it. `amounts` gives what there is, and the most.
    pub fn bar(&self, size: Vec2, colour: Color, amounts: fn(&Now) -> (f32, f32)) -> impl Bundle {
        let share = move || self.live(move |now| Share(amounts(now).0 / amounts(now).1.max(1.0)));
        let fill = || Node { position_type: PositionType::Absolute, left: px(0), height: percent(100), ..default() };
        let shine = (
            Node { width: percent(100), height: percent(28), ..default() },
            BackgroundColor(Color::WHITE.with_alpha(0.14)),
        );
        let numbers = self.reading((size.y * 0.72).max(19.0), Color::WHITE, move |now| {
            format!("{:.0}/{:.0}", amounts(now).0.floor(), amounts(now).1)
        });
        (
            Node { width: px(size.x), height: px(size.y), border: UiRect::all(px(3)), ..default() },
            (
                BackgroundColor(Color::srgb_u8(0x2e, 0x24, 0x47)),
                BorderColor::all(theme::INK),
                Outline::new(px(2), px(0), theme::RIM),
            ),
            children![
                (fill(), BackgroundColor(colour.mix(&theme::TEXT, 0.45)), share(), Lags),
                (fill(), BackgroundColor(colour), share(), children![shine]),
                (cover(), children![numbers]),
            ],
        )
    }
}

pub fn remember(time: Res<Time>, mut happened: MessageReader<Happened>, mut memory: ResMut<Memory>) {
    memory.now += time.delta_secs();
    let now = memory.now;
    for Happened(event) in happened.read() {
        match *event {
            Event::Struck { monster, .. } => memory.struck = Some((monster, now)),
            Event::Hurt { .. } => memory.hurt = Some(now),
            Event::LostTime { seconds, .. } if seconds >= 0.75 => memory.lost_time = Some(now),
            Event::GainedTime { .. } | Event::Snatched { .. } => memory.gained_time = Some(now),
            _ => {}
        }
    }
}

pub fn refresh(
    (time, game, session, art, memory): (Res<Time>, Res<Game>, If<Res<Session>>, Res<Art>, Res<Memory>),
    (settings, prompts, lens, coach): (Res<Settings>, Res<Prompts>, Res<Lens>, Res<Coach>),
    mut labels: Query<(&mut Label, Option<&Live<String>>, Option<&Live<Color>>)>,
    mut images: Query<(&mut ImageNode, Option<&Live<Frame>>, Option<&Live<Color>>)>,
    mut shown: Query<(&mut Visibility, &Live<bool>)>,
    mut moved: Query<(&mut UiTransform, &Live<UiTransform>)>,
    mut bars: Query<(&mut Node, &Live<Share>, Has<Lags>)>,
) {
    let now = Now {
        session: &session,
        sim: &session.sim,
        player: session.sim.player(),
        first_prompts: &prompts,
        memory: &memory,
        settings: &settings,
        prompts: &prompts,
        art: &art,
        lens: &lens,
        coach: &coach,
        lang: game.lang,
    };
    for (mut label, words, colour) in labels.iter_mut().filter(|(_, words, colour)| words.is_some() || colour.is_some())
    {
        let words = words.map_or_else(|| label.words.clone(), |words| words.0(&now));
        let fresh =
            Label { words, colour: colour.map_or(label.colour, |colour| colour.0(&now)), outline: label.outline };
        label.set_if_neq(fresh);
    }
    for (mut image, frame, colour) in &mut images {
        if let Some(frame) = frame
            .map(|frame| frame.0(&now))
            .filter(|frame| Some(frame.rect) != image.rect || frame.image != image.image)
        {
            (image.image, image.rect) = (frame.image, Some(frame.rect));
        }
        if let Some(colour) = colour.map(|colour| colour.0(&now)).filter(|&colour| colour != image.color) {
            image.color = colour;
        }
    }
    for (mut visibility, shows) in &mut shown {
        visibility.set_if_neq(if shows.0(&now) { Visibility::Inherited } else { Visibility::Hidden });
    }
    for (mut transform, place) in &mut moved {
        transform.set_if_neq(place.0(&now));
    }
    for (mut node, share, lags) in &mut bars {
        let mut wanted = share.0(&now).0.clamp(0.0, 1.0) * 100.0;
        if let (true, Val::Percent(old)) = (lags, node.width) {
            wanted = wanted.max(old - time.delta_secs() * (14.0 + (old - wanted) * 3.0));
        }
        if node.width != percent(wanted) {
            node.width = percent(wanted);
        }
    }
}
