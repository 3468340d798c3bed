//! Quartet's rules, notations, records and solvers, without Bevy.
//!
//! This crate is internal to the app: its interface may change in any release.

pub mod blocks;
pub mod chance;
pub mod daily;
pub mod fifteen;
pub mod hanoi;
pub mod limits;
pub mod message;
pub mod record;
pub mod reversi;
pub mod sound;
mod text;
pub mod thinking;

pub use message::Message;
