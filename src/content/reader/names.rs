//! Names that a value may be, each found at once however many there are.

use std::collections::HashMap;

use super::fold;

/// Names in their order, each with what it stands for. Of two that differ only as [`fold`] allows, the first counts.
#[derive(Clone, Debug)]
pub struct Names<T> {
    all: Vec<(String, T)>,
    by_fold: HashMap<String, usize>,
}

impl<T> FromIterator<(String, T)> for Names<T> {
    fn from_iter<I: IntoIterator<Item = (String, T)>>(names: I) -> Self {
        let all = Vec::from_iter(names);
        let by_fold = all.iter().enumerate().rev().map(|(index, (name, _))| (fold(name), index)).collect();
        Self { all, by_fold }
    }
}

impl<T> Names<T> {
    /// The name as it is known, and its value.
    pub fn find(&self, typed: &str) -> Option<&(String, T)> {
        self.by_fold.get(&fold(typed)).map(|&index| &self.all[index])
    }

    pub fn all(&self) -> &[(String, T)] {
        &self.all
    }

    pub fn spellings(&self) -> Vec<String> {
        self.all.iter().map(|(name, _)| name.clone()).collect()
    }
}
