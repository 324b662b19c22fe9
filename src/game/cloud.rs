//! The game's side of cloud saves: what the account screens ask for, and what comes back.

use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::prelude::*;

use super::{Game, Screen};
use crate::storage::cloud::{Cloud, Conflict, Job, Keep, Link, Project, Timeouts};

const QUIT_WAIT: Duration = Duration::from_millis(1500);

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum CloudRequest {
    /// These three use the typed address, and the first two the typed password.
    LogIn,
    Register,
    ResetPassword,
    LogOut,
    Sync,
    /// Settles [`Online::conflict`].
    Keep(Keep),
}

/// The game's link to the cloud's thread, and what is typed on the account screens.
#[derive(Default)]
pub struct Online {
    /// `None` with no project.
    pub link: Option<Link>,
    /// Where a project would be named.
    pub project_file: Option<PathBuf>,
    pub typed_email: String,
    pub typed_password: String,
    /// The character whose conflict is shown, if not the first's.
    pub(super) disputed: Option<String>,
}

impl Online {
    pub fn conflicts(&self) -> &[Conflict] {
        self.link.as_ref().map_or(&[], |link| &link.status.conflicts)
    }

    pub fn conflict(&self) -> Option<&Conflict> {
        let picked = self.conflicts().iter().find(|conflict| Some(&conflict.local.id) == self.disputed.as_ref());
        picked.or(self.conflicts().first())
    }
}

impl Game {
    /// Starts the cloud's thread, if a project is configured. `saves` must already be those of `save_folder`.
    pub fn connect(&mut self, save_folder: &Path, variable: impl Fn(&str) -> Option<String>, patience: Timeouts) {
        self.online.project_file = Some(Project::file_in(save_folder));
        match Project::find(save_folder, variable) {
            Ok(project) => {
                let cloud = project.map(|project| Cloud::new(project, save_folder, self.saves.clone(), patience));
                self.online.link = cloud.map(|cloud| Link::start(cloud, patience));
            }
            Err(notice) => self.complain(notice),
        }
    }
}

pub fn run_requests(mut requests: MessageReader<CloudRequest>, mut game: ResMut<Game>) {
    for &request in requests.read() {
        let online = &mut game.online;
        let (email, password) = (online.typed_email.clone(), online.typed_password.clone());
        let job = match request {
            CloudRequest::LogIn => Some(Job::LogIn { email, password }),
            CloudRequest::Register => Some(Job::Register { email, password }),
            CloudRequest::ResetPassword => Some(Job::ResetPassword { email }),
            CloudRequest::LogOut => Some(Job::LogOut),
            CloudRequest::Sync => Some(Job::Sync),
            CloudRequest::Keep(keep) => {
                online.conflict().map(|conflict| Job::Resolve(Box::new(conflict.clone()), keep))
            }
        };
        if let Some((link, job)) = online.link.as_mut().filter(|link| !link.is_busy()).zip(job) {
            link.ask(job);
        }
    }
}

/// Only the screens that show the cloud are built again for it, so a sync never disturbs play.
pub fn listen(
    mut shared: ResMut<Game>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
    mut known: Local<(u32, usize)>,
) {
    let game = shared.bypass_change_detection();
    let screen = *screen.get();
    let Some(link) = &mut game.online.link else { return };
    let has_news = link.listen(&mut game.notices);
    if link.status.email.is_some() || screen != Screen::Cloud {
        game.online.typed_password.clear();
    }
    if !matches!(screen, Screen::Title | Screen::Cloud | Screen::Conflict) {
        return;
    }
    let now = (link.status.changes, link.status.conflicts.len());
    let (changes, conflicts) = std::mem::replace(&mut *known, now);
    if now.0 != changes {
        game.read_roster();
    }
    if now.1 > conflicts {
        (*next).set_if_neq(Screen::Conflict);
    } else if now.1 == 0 && screen == Screen::Conflict {
        next.set(Screen::Title);
    }
    if now != (changes, conflicts) || has_news && screen != Screen::Title {
        shared.set_changed();
    }
}

/// Whoever was being played can now be brought up to date.
pub fn sync_on_leaving(mut game: ResMut<Game>) {
    game.finish_writing();
    if let Some(link) = game.online.link.as_mut().filter(|link| link.status.email.is_some()) {
        link.ask(Job::Sync);
    }
}

pub fn sync_on_exit(mut exits: MessageReader<AppExit>, mut game: ResMut<Game>) {
    if exits.read().next().is_some() {
        game.online.link.iter_mut().for_each(|link| link.finish(QUIT_WAIT));
    }
}
