//! Starfeather. A module imports only from those listed before it; docs/architecture.md explains why.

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
