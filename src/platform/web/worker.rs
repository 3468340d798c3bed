//! A job in a Web Worker, through `web/page/thinking.js`.

use std::marker::PhantomData;

use quartet_core::job::{Job, JobUpdate};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./thinking.js")]
extern "C" {
    pub fn cores() -> usize;
    #[wasm_bindgen(js_name = isFailing)]
    pub fn workers_fail() -> bool;
    fn think(name: &str, job: &str) -> u32;
    #[wasm_bindgen(js_name = takeNews)]
    fn take_update(id: u32) -> Option<String>;
    fn forget(id: u32);
}

pub struct Worker<J: Job>(u32, PhantomData<J::Output>);

impl<J: Job> Worker<J> {
    /// A worker has one thread.
    pub fn start(job: J, _threads: usize) -> Self {
        Self(think(J::NAME, &serde_json::to_string(&job).expect("plain data")), PhantomData)
    }

    pub fn take_update(&self) -> Option<JobUpdate<J::Output>> {
        serde_json::from_str(&take_update(self.0)?).ok()
    }
}

impl<J: Job> Drop for Worker<J> {
    fn drop(&mut self) {
        forget(self.0);
    }
}
