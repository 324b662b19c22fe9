//! A hash that is the same on every platform and Rust version, which the standard library's is not.

use bevy::math::Vec2;

/// A running 64-bit hash, stable across platforms and not cryptographic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digest(pub u64);

impl Digest {
    #[inline]
    pub fn add(&mut self, word: impl Into<u64>) {
        let mixed = (self.0 ^ word.into()).wrapping_add(0x9e37_79b9_7f4a_7c15).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        self.0 = mixed ^ (mixed >> 29);
    }

    #[inline]
    pub fn add_float(&mut self, number: f32) {
        self.add(number.to_bits());
    }

    #[inline]
    pub fn add_point(&mut self, point: Vec2) {
        self.add(u64::from(point.x.to_bits()) << 32 | u64::from(point.y.to_bits()));
    }

    pub fn add_text(&mut self, text: &str) {
        self.add(text.len() as u64);
        text.bytes().for_each(|byte| self.add(byte));
    }

    pub fn hex(self) -> String {
        format!("{:016x}", self.0)
    }
}
