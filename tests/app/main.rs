//! The app's tests. They are one program, because each program links Bevy again.

mod blocks;
mod blocks_coach;
mod blocks_handling;
mod blocks_model;
mod blocks_modern;
mod blocks_practice;
mod blocks_replay;
mod brought;
mod command_line;
#[cfg(target_os = "linux")]
mod desktop;
mod editors;
mod exports;
mod fifteen;
mod fifteen_coach;
mod fifteen_speed;
mod fifth_game;
mod gamepad;
mod hanoi;
mod hanoi_coach;
mod input;
mod interface;
mod key_names;
mod layers;
mod layout;
mod monkey;
mod player;
mod puzzle_commands;
mod redraw;
mod results;
mod reversi;
mod reversi_computer;
mod reversi_review;
mod reversi_sharing;
mod reversi_study;
mod saves;
mod screen_reader;
mod sessions;
mod settings;
mod shell;
mod storage_faults;
mod strings;
mod truthful_screens;
mod unfinished;
#[cfg(target_os = "linux")]
mod window;
