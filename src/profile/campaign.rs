//! A character's run through a pack's campaign.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Character, Journey, Learnt, Loadout, LoadoutNames, Run};
use crate::content::{Campaign, CampaignStep, Content, Dungeon, Id, Library, Stage};

/// What a [`Journey`] through a campaign has besides.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CampaignProgress {
    /// `pack/campaign`.
    pub key: String,
    /// She has read the next step's text, and picked its stage.
    #[serde(default)]
    pub has_chosen: bool,
    /// The loadout that the campaign fixes.
    #[serde(default)]
    pub kit: Option<LoadoutNames>,
    /// Set aside while she plays with that.
    #[serde(default)]
    pub own_skills: Vec<Learnt>,
}

impl Journey {
    /// `None` also while the campaign's pack is not in use.
    pub fn campaign_in<'a>(&self, library: &'a Library) -> Option<&'a Campaign> {
        library.campaign(&self.campaign.as_ref()?.key)
    }

    /// The one to play next. If the campaign has since been cut shorter, that is its last.
    pub fn step_in<'a>(&self, library: &'a Library) -> Option<&'a CampaignStep> {
        let steps = &self.campaign_in(library)?.steps;
        steps.get(self.times.len()).or(steps.last())
    }

    /// The one to play next.
    pub fn stage_in<'a>(&self, library: &'a Library) -> Option<&'a Arc<Stage>> {
        if let Some(leg) = self.route.as_ref().and_then(|route| route.leg(self.stage, &library.content)) {
            return library.stage_at(leg.place);
        }
        if self.campaign.is_none() {
            return library.course(self.arena).values().find(|stage| stage.stock && stage.number >= self.stage);
        }
        let stages = &self.step_in(library)?.stages;
        stages.iter().find(|stage| stage.number == self.stage).or(stages.first())
    }

    /// Whether there is something to read or to choose before the next stage.
    pub fn is_at_crossroads(&self, library: &Library) -> bool {
        self.campaign.as_ref().is_some_and(|progress| !progress.has_chosen)
            && self.step_in(library).is_some_and(|step| step.text.is_some() || step.stages.len() > 1)
    }

    /// Picks one of the next step's stages. The choice then stands, through retries and quitting.
    pub fn take_route(&mut self, stage: u32) {
        if let Some(progress) = self.campaign.as_mut().filter(|progress| !progress.has_chosen) {
            (self.stage, progress.has_chosen) = (stage, true);
        }
    }
}

impl Run {
    /// The stage that follows the one being played; where there is a choice, the first that can be picked.
    pub fn stage_after<'a>(&self, stage: &Stage, library: &'a Library) -> Option<&'a Arc<Stage>> {
        match &self.campaign {
            Some(key) => library.campaign(key)?.steps.get(self.loadout.cleared as usize + 1)?.stages.first(),
            None if self.loadout.leg.is_some() => library.stock_stages().find(|next| next.number > stage.number),
            None => library.after(stage),
        }
    }
}

impl Character {
    /// Like [`Self::depart`]. A loadout that the campaign fixes has its own dungeon.
    pub fn begin_campaign(&mut self, campaign: &Campaign, dungeon: Id<Dungeon>, seed: u64, content: &Content) {
        let kit = Loadout::fixed_by(campaign, content);
        let first = campaign.steps.iter().flat_map(|step| &step.stages).next().map_or(1, |stage| stage.number);
        self.depart(kit.as_ref().map_or(dungeon, |kit| kit.dungeon), seed, first, content);
        let names = kit.as_ref().map(|kit| kit.names(content));
        self.take_up_campaign(
            CampaignProgress { key: campaign.key.clone(), kit: names, ..CampaignProgress::default() },
            kit,
            content,
        );
    }

    pub(super) fn take_up_campaign(&mut self, mut progress: CampaignProgress, kit: Option<Loadout>, content: &Content) {
        if kit.is_some() {
            progress.own_skills = std::mem::take(&mut self.skills);
        }
        if let Some(run) = &mut self.run {
            run.campaign = Some(progress);
        }
        if let Some(kit) = kit {
            self.follow(kit.potions, &kit, content);
        }
    }

    /// What stands in for her own class, gear and upgrades. The run's own parts are still to be filled in.
    pub(super) fn kit(&self, content: &Content) -> Option<Loadout> {
        let kit = self.run.as_ref()?.campaign.as_ref()?.kit.as_ref()?.resolve(content)?;
        Some(Loadout { vow: self.painter.vow(content), boons: Vec::new(), skills: Default::default(), ..kit })
    }

    /// As a run ends: what she had for it is used up, unless a campaign's loadout stood in for that.
    pub(super) fn hand_in(&mut self, journey: &Journey) {
        match journey.campaign.as_ref().filter(|progress| progress.kit.is_some()) {
            Some(progress) => (self.skills, self.health) = (progress.own_skills.clone(), journey.health_before),
            None => {
                self.skills.clear();
                self.spirit.charms.clear();
            }
        }
    }
}
