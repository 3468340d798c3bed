//! Work that no frame may wait for. The app hands it to a thread, or as JSON to a Web Worker.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    blocks::bot::{Judge, Suggest},
    daily::Challenges,
    fifteen, hanoi,
    reversi::questions::{BalancedStart, ComputerMove, GradeMove, Hint, Scores},
};

pub trait Question: Serialize + DeserializeOwned + Send + 'static {
    /// Tells a worker which type to read.
    const NAME: &str;
    type Answer: Serialize + DeserializeOwned + Send + Sync + 'static;

    /// What it returns after being cancelled is thrown away.
    fn think(self, mind: Mind<Self::Answer>) -> Self::Answer;
}

/// What a question may use while it thinks.
pub struct Mind<'a, A> {
    pub threads: usize,
    pub cancelled: &'a AtomicBool,
    /// Takes the best answer so far, and the share of the work that is done.
    pub report: &'a mut dyn FnMut(A, f32),
}

#[derive(Serialize, Deserialize)]
pub struct News<A> {
    pub answer: A,
    pub progress: f32,
    pub is_final: bool,
}

impl<A> News<A> {
    /// Thinks a question through, and sends each piece of news on.
    pub fn of<Q: Question<Answer = A>>(
        question: Q,
        threads: usize,
        cancelled: &AtomicBool,
        mut send: impl FnMut(Self),
    ) {
        let report = &mut |answer, progress| send(Self { answer, progress, is_final: false });
        let answer = question.think(Mind { threads, cancelled, report });
        send(Self { answer, progress: 1.0, is_final: true });
    }
}

/// Answers a question in JSON, on this thread alone. A worker is cancelled by being ended.
pub fn answer_json(name: &str, question: &str, send: &dyn Fn(String)) -> Result<(), String> {
    fn answer<Q: Question>(question: &str, send: &dyn Fn(String)) -> Result<(), String> {
        let question: Q = serde_json::from_str(question).map_err(|error| error.to_string())?;
        News::of(question, 1, &AtomicBool::new(false), |news| send(serde_json::to_string(&news).expect("plain data")));
        Ok(())
    }
    // A worker has no room for Hanoi's table beside another game's.
    if !name.starts_with("hanoi") {
        hanoi::forget_table();
    }
    match name {
        hanoi::questions::FindWay::NAME => answer::<hanoi::questions::FindWay>(question, send),
        hanoi::questions::ReviewGame::NAME => answer::<hanoi::questions::ReviewGame>(question, send),
        fifteen::Solve::NAME => answer::<fifteen::Solve>(question, send),
        fifteen::Review::NAME => answer::<fifteen::Review>(question, send),
        Challenges::NAME => answer::<Challenges>(question, send),
        ComputerMove::NAME => answer::<ComputerMove>(question, send),
        Hint::NAME => answer::<Hint>(question, send),
        Scores::NAME => answer::<Scores>(question, send),
        GradeMove::NAME => answer::<GradeMove>(question, send),
        BalancedStart::NAME => answer::<BalancedStart>(question, send),
        Suggest::NAME => answer::<Suggest>(question, send),
        Judge::NAME => answer::<Judge>(question, send),
        _ => Err(format!("unknown question {name}")),
    }
}
