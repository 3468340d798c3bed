//! Draws a day's challenges. Each is kept only once a solver has solved it, and its par is that solver's result.

use std::iter::repeat_with;

use serde::{Deserialize, Serialize};

use super::Day;
use crate::{
    blocks::{
        self, Mode,
        bot::{NODES, Simulation, plan},
    },
    fifteen::{self, Solve},
    hanoi::{self, Random},
    job::{Job, JobContext},
    record::{Object, Setup},
    reversi::{
        self, Position, Side,
        engine::{Engine, Limits, Task},
    },
    rng::Rng,
};

const DISCS: u8 = 5;
const LEAST_MOVES: u64 = 12;
const EMPTY_SQUARES: u32 = 8;
const DIG_ROWS: u32 = 6;
const MOST_PIECES: u32 = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    pub game: String,
    pub setup: Object,
    /// Moves, in Reversi the margin, and in Blocks pieces.
    pub par: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Challenges(pub Day);

impl Challenges {
    /// A streak needs them all, so one more would end every streak.
    pub const COUNT: usize = 4;
}

impl Job for Challenges {
    const NAME: &str = "daily";
    type Output = Vec<Challenge>;

    fn run(self, context: JobContext<Self::Output>) -> Self::Output {
        // A stream for each, so that a change to one solver leaves the others' challenges as they are.
        let rng = |number: u64| Rng::new(u64::from(self.0.0) << 8 | number);
        let challenge = |game: &str, (setup, par)| Challenge { game: game.into(), setup, par };
        vec![
            challenge("hanoi", until_found(rng(0), hanoi_position)),
            challenge("reversi", until_found(rng(1), reversi_endgame)),
            challenge("blocks", until_found(rng(2), blocks_dig)),
            challenge("fifteen", until_found(rng(3), |rng| fifteen_shuffle(rng, &context))),
        ]
    }
}

fn until_found(mut rng: Rng, draw: impl Fn(&mut Rng) -> Option<(Object, u32)>) -> (Object, u32) {
    repeat_with(|| draw(&mut rng)).flatten().next().expect("the draws never end")
}

fn hanoi_position(rng: &mut Rng) -> Option<(Object, u32)> {
    let setup = hanoi::Setup::tower(DISCS).randomised(Random::Start, rng);
    hanoi::fewest_moves(setup).filter(|&fewest| fewest >= LEAST_MOVES).map(|fewest| (setup.to_object(), fewest as u32))
}

/// Black has at least three moves, and just one of them wins.
fn reversi_endgame(rng: &mut Rng) -> Option<(Object, u32)> {
    let advance = |position: Position, _| Some(position.play(position.random_move(rng)?).ok()?.past_forced_pass());
    let start = (EMPTY_SQUARES..60).try_fold(Position::START, advance).filter(|end| end.to_move() == Side::Black)?;
    match Engine::new(1, 64).rate_moves(Task::new(start, Limits::NONE), |_| true, |_, _| {})[..] {
        [best, second, _, ..] if best.discs() > 0 && second.discs() <= 0 => {
            Some((reversi::Setup { start }.to_object(), best.discs() as u32))
        }
        _ => None,
    }
}

fn blocks_dig(rng: &mut Rng) -> Option<(Object, u32)> {
    let setup = blocks::Setup { goal: Some(DIG_ROWS), ..blocks::Setup::new(Mode::Dig, rng.below(1 << 31) as u64) };
    let mut game = Simulation::new(&setup);
    while game.garbage.left() > 0 {
        game.play(plan(&game.outlook, NODES).filter(|_| !game.has_topped_out && game.pieces < MOST_PIECES)?);
    }
    Some((setup.to_object(), game.pieces))
}

fn fifteen_shuffle(rng: &mut Rng, context: &JobContext<Vec<Challenge>>) -> Option<(Object, u32)> {
    let start = fifteen::Board::shuffled(3, rng);
    let context = JobContext { threads: 1, cancelled: context.cancelled, report: &mut |_, _| {} };
    let fewest = Solve { board: start.clone(), known: None, time_limit_ms: None }.run(context).moves.len();
    (fewest as u64 >= LEAST_MOVES).then(|| (fifteen::Setup { start, classic: false }.to_object(), fewest as u32))
}
