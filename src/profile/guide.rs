//! The character's first steps: the lessons that she has learnt, and the places that have opened to her.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Character;
use crate::content::{Content, Goal, Id, Lesson, Service, Step};

/// A character's progress through the tutorial.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Guide {
    /// No lessons are shown, and every place is open.
    pub skipped: bool,
    pub learnt: BTreeSet<String>,
    pub opened: BTreeSet<String>,
    /// Opened, and not yet seen.
    pub unseen: BTreeSet<String>,
    /// The chapters of the story that have been shown.
    pub told: BTreeSet<String>,
}

impl Guide {
    /// For a save that has no guide: the gallery was open to it.
    pub(super) fn of_older_save() -> Self {
        Self { opened: [Service::Gallery.id().to_owned()].into(), ..Self::default() }
    }

    /// What the character must do for a place to open, if it is shut. Any one of them is enough.
    pub fn lock_on<'a>(&self, place: Service, content: &'a Content) -> Option<&'a [Goal]> {
        let goals = content.first_steps.places.iter().find(|(own, _)| *own == place).map(|(_, goals)| &goals[..]);
        goals.filter(|_| !self.skipped && !self.opened.contains(place.id()))
    }

    pub fn skip(&mut self) {
        self.skipped = true;
        self.unseen.clear();
    }

    pub fn see(&mut self, place: Service) {
        self.unseen.remove(place.id());
    }

    pub fn is_open(&self, place: Service, content: &Content) -> bool {
        self.lock_on(place, content).is_none()
    }

    pub fn next_to_open(&self, content: &Content) -> Option<Service> {
        content.first_steps.places.iter().map(|(place, _)| *place).find(|&place| !self.is_open(place, content))
    }

    pub fn is_unseen(&self, place: Service) -> bool {
        self.unseen.contains(place.id())
    }

    /// The place that opened last, until the character has been there.
    pub fn newest(&self, content: &Content) -> Option<Service> {
        content.first_steps.places.iter().map(|(place, _)| *place).rfind(|&place| self.is_unseen(place))
    }

    pub fn needs(&self, lesson: Id<Lesson>, content: &Content) -> bool {
        !self.skipped && !self.learnt.contains(content.first_steps.lessons.name(lesson))
    }

    /// Whether the lesson that ends with this step is behind the character, or was never to be shown.
    pub(crate) fn knows(&self, step: Step, content: &Content) -> bool {
        let lessons = &content.first_steps.lessons;
        lessons.ids().all(|id| lessons[id].until != step || !self.needs(id, content))
    }

    pub fn has_more(&self, content: &Content) -> bool {
        self.next_to_open(content).is_some()
            || content.first_steps.lessons.ids().any(|lesson| self.needs(lesson, content))
    }
}

impl Character {
    /// As the character arrives in the village or at a camp, one place there may open.
    pub(super) fn open_a_place(&mut self, content: &Content) {
        let Some(place) = self.guide.next_to_open(content) else { return };
        let is_here =
            self.run.is_none() || content.sites.get(self.site(content)).spots.iter().any(|spot| spot.service == place);
        let goals = self.guide.lock_on(place, content).unwrap_or_default();
        if is_here && goals.iter().any(|&goal| self.has_met(goal, content)) {
            self.guide.opened.insert(place.id().to_owned());
            self.guide.unseen.insert(place.id().to_owned());
        }
    }
}
