//! Thinking never runs in a frame. A [`Thought`] runs elsewhere, and dropping it cancels it.

use quartet_core::thinking::{News, Question};

use super::platform::{Thinker, cores};

/// How many threads or workers may think at once. One core is left for the frames.
pub fn spare_cores() -> usize {
    cores().saturating_sub(1).clamp(1, 8)
}

pub struct Thought<Q: Question> {
    thinker: Thinker<Q>,
    news: Option<News<Q::Answer>>,
}

impl<Q: Question> Thought<Q> {
    pub fn start(question: Q) -> Self {
        Self::on_threads(question, spare_cores())
    }

    pub fn on_threads(question: Q, threads: usize) -> Self {
        Self { thinker: Thinker::start(question, threads), news: None }
    }

    /// Takes in what has been thought since the last call. Returns the answer if it is final.
    pub fn poll(&mut self) -> Option<&Q::Answer> {
        self.news = self.thinker.take_news().or(self.news.take());
        self.answer()
    }

    /// The same, but returns any answer that is new, final or not.
    pub fn poll_news(&mut self) -> Option<&Q::Answer> {
        let news = self.thinker.take_news()?;
        Some(&self.news.insert(news).answer)
    }

    pub fn answer(&self) -> Option<&Q::Answer> {
        self.so_far().filter(|_| self.progress().is_none())
    }

    pub fn so_far(&self) -> Option<&Q::Answer> {
        self.news.as_ref().map(|news| &news.answer)
    }

    /// From 0 to 1, until the answer is final.
    pub fn progress(&self) -> Option<f32> {
        self.news.as_ref().map_or(Some(0.0), |news| (!news.is_final).then_some(news.progress))
    }
}
