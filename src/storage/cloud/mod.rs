//! Cloud saves, on Firebase Auth and Firestore. docs/cloud-saves.md has the rules.

mod account;
mod auth;
mod firestore;
mod http;
mod ledger;
mod project;
mod sync;
mod worker;

pub use account::Account;
pub use http::{CloudError, Timeouts};
pub use project::Project;
pub use sync::{Cloud, Conflict, Keep, Standing, Synced};
pub use worker::{Job, Link, Status};

// Released names.
#[doc(hidden)]
pub use self::{CloudError as Trouble, Timeouts as Patience};
