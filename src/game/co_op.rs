//! The second seat: who has it, and joining and leaving. `partner.rs` has what that does to the characters.

use bevy::prelude::*;

use super::{Driver, Game, Hero, Latch, Screen, Session};
use crate::profile::{Purchase, Seating};
use crate::sim::{Button, Command};
use crate::text::Phrase;

/// What gives the second player's commands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Controller {
    Person,
    Bot,
}

/// The second seat. It stays taken from one run to the next, until she leaves.
#[derive(Default)]
#[non_exhaustive]
pub struct CoOp {
    pub second: Option<Controller>,
    /// The seat whose device works the open menu.
    pub in_menu: usize,
    /// The screen that [`Screen::Join`] was opened from.
    pub(crate) opened_from: Option<Screen>,
}

/// Who takes the second seat.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Joiner {
    Guest,
    Bot,
    /// By her place in the roster.
    Character(usize),
}

/// What is asked by the second player, or about her.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum PartnerRequest {
    /// To [`Screen::Join`].
    Open,
    Join(Joiner),
    Leave,
    /// These three are the [`TownRequest`](super::TownRequest)s of the same names.
    Visit(usize),
    TakeBoon(usize),
    SpendSand(Purchase),
}

impl CoOp {
    pub fn has_person(&self) -> bool {
        self.second == Some(Controller::Person)
    }

    /// The seats that people have.
    pub fn people(&self) -> std::ops::Range<usize> {
        0..1 + usize::from(self.has_person())
    }

    /// The seat whose character a screen is about.
    pub fn served(&self, screen: Screen) -> usize {
        if screen.is_personal() { self.in_menu } else { 0 }
    }

    pub(crate) fn open(&mut self, from: Screen, next: &mut NextState<Screen>) {
        self.opened_from = Some(from);
        next.set(Screen::Join);
    }
}

impl Game {
    /// A page is built again only if that is a change.
    pub(crate) fn give_menu_to(game: &mut ResMut<Self>, seat: usize) {
        if game.co_op.in_menu != seat {
            game.co_op.in_menu = seat;
        }
    }
}

fn seating(joiner: Joiner, game: &Game) -> Result<Seating, Phrase> {
    let Joiner::Character(index) = joiner else {
        return Ok(if joiner == Joiner::Bot { Seating::Bot } else { Seating::Guest });
    };
    Ok(Seating::Character(game.roster.get(index).ok_or(Phrase::new("save-gone"))?.id.clone()))
}

pub fn run_requests(
    mut requests: MessageReader<PartnerRequest>,
    mut game: ResMut<Game>,
    (mut hero, mut session): (Option<ResMut<Hero>>, Option<ResMut<Session>>),
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    mut latch: ResMut<Latch>,
) {
    for &request in requests.read() {
        match request {
            PartnerRequest::Open => game.co_op.open(*screen.get(), &mut next),
            PartnerRequest::Join(joiner) => {
                let seated = seating(joiner, &game)
                    .and_then(|seating| hero.as_mut().map_or(Ok(()), |hero| hero.take_partner(seating, &mut game)));
                if let Err(refusal) = seated {
                    game.notices.push(refusal);
                    continue;
                }
                game.co_op.second = Some(if joiner == Joiner::Bot { Controller::Bot } else { Controller::Person });
                // She may be owed boons. With none, that screen passes on to the results.
                let is_cleared = session.as_ref().is_some_and(|session| session.is_cleared());
                next.set(if is_cleared { Screen::Boons } else { game.co_op.opened_from.unwrap_or(Screen::Title) });
            }
            PartnerRequest::Leave => {
                hero.iter_mut().for_each(|hero| hero.let_partner_go(&mut game));
                (game.co_op.second, game.co_op.in_menu) = (None, 0);
                // By a command, so that the recording has it.
                if let Some(driver) = session.as_mut().filter(|it| !it.is_watched()).and_then(|it| it.partner.as_mut())
                {
                    *driver = Driver::Player;
                    // Held, since a tick that goes to a menu's choice would swallow a tap.
                    latch.of_seat(1).held = Command::default().with(Button::Leave);
                }
            }
            _ => {}
        }
    }
}

/// As a screen opens. Where both players act at once, the menu is the first's.
pub fn hand_over_menu(screen: Res<State<Screen>>, session: Option<Res<Session>>, mut game: ResMut<Game>) {
    let seat = match (screen.get(), session) {
        (Screen::Offer, Some(session)) => session.chooser().map_or(0, |player| player.seat),
        (Screen::Playing, Some(session)) if session.range.is_some() => return,
        (screen, _) if screen.is_for_both_at_once() => 0,
        _ => return,
    };
    Game::give_menu_to(&mut game, seat);
}
