//! A thread that takes requests in turn, and answers later.

use std::{
    sync::{
        Mutex,
        mpsc::{self, Receiver, Sender},
    },
    thread::{self, JoinHandle},
};

pub struct Server<Request, Reply> {
    worker: Option<(Sender<Request>, JoinHandle<()>)>,
    replies: Mutex<Receiver<Reply>>,
}

impl<Request: Send + 'static, Reply: Send + 'static> Server<Request, Reply> {
    pub fn start(serve: impl FnOnce(Receiver<Request>, Sender<Reply>) + Send + 'static) -> Self {
        let ((request_sender, requests), (reply_sender, replies)) = (mpsc::channel(), mpsc::channel());
        let thread = thread::spawn(move || serve(requests, reply_sender));
        Self { worker: Some((request_sender, thread)), replies: Mutex::new(replies) }
    }

    pub fn ask(&self, request: Request) {
        self.worker.as_ref().map(|(sender, _)| sender.send(request));
    }

    pub fn take_reply(&self) -> Option<Reply> {
        self.replies.lock().unwrap().try_recv().ok()
    }
}

impl<Request, Reply> Drop for Server<Request, Reply> {
    /// Waits for the last writes.
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.worker.take() {
            drop(sender);
            thread.join().ok();
        }
    }
}
