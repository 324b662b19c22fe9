//! Starfeather. A module imports only from those listed before it; docs/architecture.md explains why.

// These panic at a closed pipe. `text::print` and `text::log` do not.
#![deny(clippy::print_stdout, clippy::print_stderr)]

pub mod text;

pub mod map;

pub mod content;

pub mod profile;

pub mod sim;

pub mod bot;

pub mod replay;

pub mod storage;

pub mod game;

pub mod input;

pub mod view;

pub mod ui;

pub mod editor;

pub mod bench;

pub mod cli;
