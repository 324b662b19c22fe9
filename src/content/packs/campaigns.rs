//! The `Campaigns` of a `pack.json`: runs through a pack's stages.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Pack;
use super::pack::read_id;
use crate::content::reader::{Fields, Node, fold};
use crate::content::{Content, Stage};
use crate::text::{LONGEST_TITLE, Lang, Phrase, shortened};

const MOST_STEPS: usize = 99;
const MOST_CHOICES: usize = 4;

/// Reports what is wrong with a loadout. It is passed in, since loadouts are read by a later module.
pub type LoadoutCheck = fn(Node, &Content);

/// A run through stages of one pack.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Campaign {
    /// `pack/campaign`, as saves and the command line have it.
    pub key: String,
    name: String,
    pub about: Option<String>,
    /// Never empty.
    pub steps: Vec<CampaignStep>,
    pub ending: Option<String>,
    /// A loadout file's JSON, which every character plays it with.
    pub loadout: Option<String>,
}

/// One place in a [`Campaign`]'s order.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CampaignStep {
    /// The player picks one. Never empty.
    pub stages: Vec<Arc<Stage>>,
    /// Shown before it.
    pub text: Option<String>,
}

impl Campaign {
    pub fn title(&self, lang: Lang) -> String {
        shortened(&lang.line(&self.name), LONGEST_TITLE)
    }

    /// A folder with no `pack.json` has one: its stages in order.
    pub(super) fn of_all(pack: &Pack, stages: &BTreeMap<u32, Arc<Stage>>) -> Option<Self> {
        let step = |stage: &Arc<Stage>| CampaignStep { stages: vec![stage.clone()], text: None };
        let steps = Vec::from_iter(stages.values().take(MOST_STEPS).map(step));
        let (key, name) = (format!("{}/main", pack.id), pack.id.clone());
        (!steps.is_empty()).then_some(Self { key, name, about: None, steps, ending: None, loadout: None })
    }
}

/// What a pack's campaigns are read against.
pub(super) struct CampaignReader<'a> {
    pub pack: &'a str,
    /// Of the stage files that the pack has, sound or not.
    pub numbers: &'a [u32],
    pub stages: &'a BTreeMap<u32, Arc<Stage>>,
    pub content: &'a Content,
    pub check_loadout: LoadoutCheck,
}

impl CampaignReader<'_> {
    pub fn read_all(&self, list: Option<Node>) -> Vec<Campaign> {
        let mut campaigns: Vec<Campaign> = Vec::new();
        for node in
            list.filter(|list| !list.is_list() || !list.list().is_empty()).into_iter().flat_map(Node::one_or_more)
        {
            let campaign = node.object(|fields| self.read(fields));
            if campaigns.iter().any(|other| fold(&other.key) == fold(&campaign.key)) {
                node.error(Phrase::new("problem-repeated-id").with("id", &campaign.key));
            }
            campaigns.push(campaign);
        }
        campaigns
    }

    fn read(&self, fields: &Fields) -> Campaign {
        let steps = fields.need("Stages").one_or_more();
        if let Some(extra) = steps.get(MOST_STEPS) {
            extra.error(Phrase::new("problem-too-many").with("limit", MOST_STEPS));
        }
        let loadout = fields.get("Loadout").inspect(|&node| (self.check_loadout)(node, self.content));
        Campaign {
            key: format!("{}/{}", self.pack, read_id(fields.need("Id"))),
            name: fields.need("Name").text(),
            about: fields.get("About").map(Node::text),
            steps: steps.into_iter().map(|node| self.step(node)).collect(),
            ending: fields.get("Ending").map(Node::text),
            loadout: loadout.map(Node::to_json),
        }
    }

    fn step(&self, node: Node) -> CampaignStep {
        let (choices, text) = match node.is_object() {
            true => node.object(|fields| (fields.need("Stage"), fields.get("Text").map(Node::text))),
            false => (node, None),
        };
        let choices = choices.one_or_more();
        if let Some(extra) = choices.get(MOST_CHOICES) {
            extra.error(Phrase::new("problem-too-many").with("limit", MOST_CHOICES));
        }
        let stage = |node: Node| {
            let number = node.whole(1..=9999);
            if node.as_whole() == Some(number) && !self.numbers.contains(&number) {
                node.error(Phrase::new("problem-campaign-stage").with("stage", number));
            }
            self.stages.get(&number).cloned()
        };
        CampaignStep { stages: choices.into_iter().filter_map(stage).collect(), text }
    }
}
