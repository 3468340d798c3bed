//! The rules and notations, against published figures and slower methods.

mod blocks;
mod blocks_bot;
mod fifteen;
mod hanoi;
mod records;
mod reversi;
mod reversi_engine;
mod reversi_files;
mod reversi_gtp;
mod reversi_openings;
