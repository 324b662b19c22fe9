//! Winning recordings, which a pack carries to show that its stages can be beaten.
//!
//! A proof is believed only for its seed and its commands. They are played again, on the pack as it now is.

use std::sync::Arc;

use super::Recording;
use crate::bot::{self, Level, on_every_core};
use crate::content::{Files, Library, LoadedPack, Pack, Part, Problem, Stage};
use crate::profile::{Loadout, Outcome};
use crate::sim::Sim;
use crate::text::Phrase;

/// The seeds that the bot tries, for each loadout.
const SEEDS: u64 = 60;
const SEEDS_AT_ONCE: u32 = 4;

/// A stage's win, just played again.
#[non_exhaustive]
pub struct Proof {
    pub stage: u32,
    pub recording: Arc<Recording>,
}

/// The stock game with one pack and those that it requires, which is what its proofs are about.
pub struct ProvingGround {
    library: Library,
    id: String,
}

impl ProvingGround {
    pub fn of(pack: &Pack, library: &Library) -> Self {
        let mut packs = vec![pack.clone()];
        for index in 0.. {
            let Some(requires) = packs.get(index).map(|pack| pack.requires.clone()) else { break };
            for required in requires.iter().filter_map(|id| library.pack(id)) {
                if packs.iter().all(|known| !known.is_called(&required.pack.id)) {
                    packs.push(Pack::clone(&required.pack));
                }
            }
        }
        packs.reverse();
        let mut files = Files::stock();
        files.keep_only_wave(None);
        Self { library: Library::load_with_packs(&files, &[], packs, Loadout::check_fixed), id: pack.id.clone() }
    }

    /// False if the pack leans on another that it does not require.
    pub fn is_sound(&self) -> bool {
        self.pack().is_some()
    }

    pub fn problems(&self) -> &[Problem] {
        &self.library.problems
    }

    fn pack(&self) -> Option<&LoadedPack> {
        self.library.pack(&self.id)
    }

    /// What a proof may be played with: the loadout of a campaign that has the stage, or a fresh character's.
    fn loadouts(&self, stage: &Stage) -> Vec<Loadout> {
        let content = &self.library.content;
        let campaigns = self.pack().into_iter().flat_map(|loaded| &loaded.campaigns);
        let with_it =
            campaigns.filter(|it| it.steps.iter().flat_map(|step| &step.stages).any(|own| own.number == stage.number));
        with_it.filter_map(|campaign| Loadout::fixed_by(campaign, content)).chain([Loadout::fresh(content)]).collect()
    }

    fn begin(&self, stage: &Arc<Stage>, seed: u64, loadout: &Loadout) -> (Sim, Recording) {
        let sim = Sim::new(self.library.content.clone(), stage.clone(), seed, loadout);
        let recording = Recording::begin(&sim);
        (sim, recording)
    }

    fn replay(&self, stage: &Arc<Stage>, claim: &Recording) -> Option<Proof> {
        self.loadouts(stage).iter().find_map(|loadout| {
            let (mut sim, mut recording) = self.begin(stage, claim.seed, loadout);
            let mut commands = claim.each_command();
            while let Some(command) = commands.next().filter(|_| sim.outcome().is_none()) {
                sim.step(command);
                recording.add(command, &sim);
            }
            Proof::of(recording)
        })
    }

    /// Those of the pack's own proofs that still win.
    pub fn verify(&self) -> Vec<Proof> {
        let Some(loaded) = self.pack() else { return Vec::new() };
        let claims = loaded.pack.parts().filter_map(|(part, _, bytes)| match part {
            Part::Proof(number) => Some((loaded.stages.get(&number)?, Recording::from_bytes(bytes).ok()?)),
            _ => None,
        });
        claims.filter_map(|(stage, claim)| self.replay(stage, &claim)).collect()
    }

    /// The pack's zip with a win of each stage, and how many it has. `tell` hears of each stage: its win, and whether
    /// that is the pack's own.
    pub(crate) fn zip(&self, mut tell: impl FnMut(&Stage, Option<(&Proof, bool)>)) -> Result<(Vec<u8>, usize), Phrase> {
        let loaded = self.pack().ok_or(Phrase::new("pack-needs-others"))?;
        let (mut own, mut proofs) = (self.verify(), Vec::new());
        for (&number, stage) in &loaded.stages {
            let kept = own.iter().position(|proof| proof.stage == number).map(|index| own.remove(index));
            let (is_kept, proof) = (kept.is_some(), kept.or_else(|| self.search(number)));
            tell(stage, proof.as_ref().map(|proof| (proof, is_kept)));
            proofs.extend(proof.map(|proof| (number, Proof::bytes_of(&proof.recording))));
        }
        let proven = proofs.len();
        Ok((loaded.pack.with_proofs(proofs).to_zip()?, proven))
    }

    /// Has the expert bot try until it wins.
    pub fn search(&self, stage: u32) -> Option<Proof> {
        let stage = self.pack()?.stages.get(&stage)?;
        let play = |seed, loadout| {
            let (sim, mut recording) = self.begin(stage, seed, loadout);
            bot::play(sim, Level::Expert, |command, sim| recording.add(command, sim));
            Proof::of(recording)
        };
        let loadouts = self.loadouts(stage);
        let mut batches =
            loadouts.iter().flat_map(|it| (1..=SEEDS).step_by(SEEDS_AT_ONCE as usize).map(move |first| (first, it)));
        batches.find_map(|(first, it)| {
            on_every_core(SEEDS_AT_ONCE, |run| play(first + u64::from(run), it)).into_iter().flatten().next()
        })
    }
}

impl Proof {
    fn of(recording: Recording) -> Option<Self> {
        (recording.result.outcome == Some(Outcome::Cleared))
            .then(|| Self { stage: recording.stage, recording: Arc::new(recording) })
    }

    /// As a pack stores it: with no data, since the pack is that.
    pub fn bytes_of(recording: &Recording) -> Vec<u8> {
        Recording { data: None, ..recording.clone() }.to_bytes()
    }
}
