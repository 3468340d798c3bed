//! The engine plays itself, and each position is labelled with what came of it.

use quartet_core::{
    reversi::{
        Position,
        engine::{DISC, Engine, Limits, Rating, Task, evaluation::Evaluation},
    },
    rng::Rng,
};

use crate::parallel;

const GAMES_PER_ENGINE: usize = 100;

#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Position,
    /// The final disc difference to expect, for the side to move.
    pub discs: f32,
}

pub struct Plan {
    pub games: usize,
    pub limits: Limits,
    /// How much of a label comes from the next position's label rather than from its own search: TD(λ)'s λ. A low one
    /// has less noise, but carries what the end of a game shows only a few moves back in each round.
    pub lambda: f32,
}

pub fn play_games(evaluation: &Evaluation, plan: &Plan, seed: u64) -> Vec<Sample> {
    let batch = |number: usize| {
        let mut engine = Engine::with_evaluation(evaluation, 1, 512);
        let mut rng = Rng::new(seed << 32 | number as u64);
        (0..GAMES_PER_ENGINE).flat_map(|_| play_game(&mut engine, plan, &mut rng)).collect::<Vec<_>>()
    };
    parallel::map(plan.games / GAMES_PER_ENGINE, batch).concat()
}

fn play_game(engine: &mut Engine, plan: &Plan, rng: &mut Rng) -> Vec<Sample> {
    // A search meets mostly positions that follow a bad move or two, so games have to hold those as well.
    let longest_opening = [6, 10, 14, 30][rng.below(4)];
    let random_opening = 2 + rng.below(longest_opening);
    let slips_in_100 = [0, 2, 6, 16][rng.below(4)];

    let mut position = Position::START;
    let mut steps = Vec::new();
    for number in 0.. {
        if position.is_over() {
            break;
        }
        let in_opening = number < random_opening;
        // The first few positions come up so often that a share of them is plenty.
        let is_wanted = !in_opening || number < 10 && rng.below(16) <= number;
        let best = is_wanted.then(|| engine.best_move(Task::new(position, plan.limits), |_, _| {})).flatten();
        let square = match best {
            Some(best) if !in_opening && rng.below(100) >= slips_in_100 => best.square,
            _ => position.random_move(rng).expect("a legal move"),
        };
        steps.extend(best.map(|best| (position, best, !in_opening && square == best.square)));
        position = position.play(square).expect("a legal move").past_forced_pass();
    }

    let mut later = Sample { position, discs: position.margin(position.to_move()) as f32 };
    let label = |(position, best, was_played): (Position, Rating, bool)| {
        let searched = best.score as f32 / DISC as f32;
        let followed = if later.position.to_move() == position.to_move() { later.discs } else { -later.discs };
        let share = if was_played && !best.exact { plan.lambda } else { 0.0 };
        later = Sample { position, discs: searched + share * (followed - searched) };
        later
    };
    steps.into_iter().rev().map(label).filter(|sample| sample.position.empties() >= 3).collect()
}
