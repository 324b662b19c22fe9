//! What the bullets of a volley have in common. Thousands share one, so that it stays in the processor's cache.

use std::sync::Arc;

use crate::content::Shot;
use crate::sim::Owner;
use crate::sim::effects::Source;

/// What the bullets of a volley share.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct VolleyParams {
    pub owner: Owner,
    pub shot: Shot,
    /// These four are from the context that fired it.
    pub(in crate::sim) power: f32,
    pub(in crate::sim) depth: u32,
    pub(in crate::sim) source: Source,
    pub seat: usize,
}

/// Every bullet slot begins with parameters of its own. Those that it lets go of wait here, so a tick allocates none.
pub struct VolleyParamsPool {
    latest: Arc<VolleyParams>,
    spare: Vec<Arc<VolleyParams>>,
}

impl VolleyParamsPool {
    pub fn for_slots(slots: usize) -> Self {
        let mut spare = Vec::with_capacity(slots + 2);
        spare.push(Arc::default());
        Self { latest: Arc::default(), spare }
    }

    /// Sets what [`Self::give`] gives.
    #[inline]
    pub fn prepare(&mut self, load: VolleyParams) {
        if *self.latest != load {
            let mut fresh = self.spare.pop().unwrap_or_default();
            *Arc::make_mut(&mut fresh) = load;
            let old = std::mem::replace(&mut self.latest, fresh);
            self.take_back(old);
        }
    }

    #[inline]
    pub fn give(&mut self, held: &mut Arc<VolleyParams>) {
        if !Arc::ptr_eq(held, &self.latest) {
            let old = std::mem::replace(held, self.latest.clone());
            self.take_back(old);
        }
    }

    fn take_back(&mut self, old: Arc<VolleyParams>) {
        if Arc::strong_count(&old) == 1 {
            self.spare.push(old);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slot_keeps_its_load_whatever_the_others_are_given_and_there_is_always_a_spare() {
        let mut volley_params = VolleyParamsPool::for_slots(5);
        let mut slots = Vec::from_iter((0..5).map(|_| Arc::<VolleyParams>::default()));
        let mut expected = [0; 5];
        for turn in 0..200_usize {
            let slot = turn * turn % 7 % 5;
            let depth = if turn < 100 { turn / 3 % 4 } else { turn } as u32;
            assert!(!volley_params.spare.is_empty());
            volley_params.prepare(VolleyParams { depth, ..VolleyParams::default() });
            volley_params.give(&mut slots[slot]);
            expected[slot] = depth;
            assert!(slots.iter().map(|load| load.depth).eq(expected));
        }
    }
}
