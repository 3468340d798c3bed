//! A question in a Web Worker, through `web/page/thinking.js`.

use std::marker::PhantomData;

use quartet_core::thinking::{News, Question};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./thinking.js")]
extern "C" {
    pub fn cores() -> usize;
    #[wasm_bindgen(js_name = isFailing)]
    pub fn thinking_fails() -> bool;
    fn think(name: &str, question: &str) -> u32;
    #[wasm_bindgen(js_name = takeNews)]
    fn take_news(id: u32) -> Option<String>;
    fn forget(id: u32);
}

pub struct Thinker<Q: Question>(u32, PhantomData<Q::Answer>);

impl<Q: Question> Thinker<Q> {
    /// A worker has one thread.
    pub fn start(question: Q, _threads: usize) -> Self {
        Self(think(Q::NAME, &serde_json::to_string(&question).expect("plain data")), PhantomData)
    }

    pub fn take_news(&self) -> Option<News<Q::Answer>> {
        serde_json::from_str(&take_news(self.0)?).ok()
    }
}

impl<Q: Question> Drop for Thinker<Q> {
    fn drop(&mut self) {
        forget(self.0);
    }
}
