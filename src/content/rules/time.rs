//! What seconds buy, in `rules.json`: sand between stages, and bargains within one. Each may be left out.

use crate::content::Ticks;
use crate::content::reader::Fields;

/// Where the seconds left at an exit are kept, as sand.
#[derive(Debug)]
#[non_exhaustive]
pub struct Hourglass {
    pub most: Ticks,
    /// The sand that one second costs, once the clock is at zero.
    pub overtime_price: u32,
    pub boon_price: Ticks,
    /// For each boon already bought in the run.
    pub boon_price_rise: Ticks,
    pub offer_price: Ticks,
    pub health_price: Ticks,
    /// A share of the most health that the player can have.
    pub heals: f64,
}

/// What is sold inside a stage, for seconds from the running clock.
#[derive(Debug)]
#[non_exhaustive]
pub struct Bargains {
    pub altar_price: Ticks,
    pub weapon_price: Ticks,
    /// The weapon on sale gives as much attack as the player's, or up to so much more.
    pub weapon_step: f32,
    pub spring_price: Ticks,
    /// A share of the most health that the player can have.
    pub spring_heals: f32,
}

/// The time that a hit knocks out of the clock.
#[derive(Debug)]
#[non_exhaustive]
pub struct Grains {
    pub lost: Ticks,
    pub lasts: Ticks,
    /// In tiles.
    pub reach: f32,
}

fn price(fields: &Fields, key: &'static str) -> Ticks {
    fields.need(key).seconds(0.5..=600.0)
}

impl Hourglass {
    pub(super) fn read(fields: &Fields) -> Self {
        Self {
            most: fields.need("MostSand").seconds(1.0..=600.0),
            overtime_price: fields.need("OvertimePrice").whole(1..=10),
            boon_price: price(fields, "BoonPrice"),
            boon_price_rise: fields.seconds_or_zero("BoonPriceRise", 0.0..=600.0),
            offer_price: price(fields, "OfferPrice"),
            health_price: price(fields, "HealthPrice"),
            heals: fields.need("Heals").share(),
        }
    }
}

impl Bargains {
    pub(super) fn read(fields: &Fields) -> Self {
        Self {
            altar_price: price(fields, "AltarPrice"),
            weapon_price: price(fields, "WeaponPrice"),
            weapon_step: fields.need("WeaponStep").number(0.0..=1000.0),
            spring_price: price(fields, "SpringPrice"),
            spring_heals: fields.need("Heals").share() as f32,
        }
    }
}

impl Grains {
    pub(super) fn read(fields: &Fields) -> Self {
        Self {
            lost: fields.need("Seconds").seconds(0.1..=10.0),
            lasts: fields.need("Lasts").seconds(0.5..=10.0),
            reach: fields.need("Reach").number(0.3..=10.0),
        }
    }
}
