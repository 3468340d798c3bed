//! The sound device, on a thread of its own.

use std::{
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use quartet_core::sound::{Effect, SAMPLE_RATE};
use rodio::{
    OutputStream, OutputStreamBuilder, Source,
    buffer::SamplesBuffer,
    cpal::{self, traits::HostTrait},
};

/// An open device mixes silence all the time, so it is closed after this long without a sound.
const LONGEST_SILENCE: Duration = Duration::from_secs(30);
/// Looking for a device takes a while, and a fast player makes ten sounds a second.
const RETRY_PERIOD: Duration = Duration::from_secs(1);

enum Request {
    Play(Effect, f32),
    /// The open device has failed, or was unplugged.
    Close,
}

#[derive(Resource)]
pub struct Speaker(mpsc::Sender<Request>);

impl Default for Speaker {
    fn default() -> Self {
        let (sender, requests) = mpsc::channel();
        let errors = sender.clone();
        thread::spawn(move || serve(&requests, &errors));
        Self(sender)
    }
}

impl Speaker {
    pub fn play(&mut self, effect: Effect, loudness: f32) {
        self.0.send(Request::Play(effect, loudness)).ok();
    }
}

fn serve(requests: &mpsc::Receiver<Request>, errors: &mpsc::Sender<Request>) {
    let mut stream = None;
    let mut next_try = Instant::now();
    loop {
        let wait = if stream.is_some() { LONGEST_SILENCE } else { Duration::MAX };
        let Ok(Request::Play(effect, loudness)) = requests.recv_timeout(wait) else {
            stream = None;
            continue;
        };
        if stream.is_none() && Instant::now() >= next_try {
            stream = open(errors);
            next_try = Instant::now() + RETRY_PERIOD;
        }
        if let Some(stream) = &stream {
            stream.mixer().add(SamplesBuffer::new(1, SAMPLE_RATE, effect.samples()).amplify(loudness));
        }
    }
}

/// The default device, or else any that works.
fn open(errors: &mpsc::Sender<Request>) -> Option<OutputStream> {
    let open_device = |device| {
        let errors = errors.clone();
        let builder = OutputStreamBuilder::from_device(device).ok()?;
        builder.with_error_callback(move |_| _ = errors.send(Request::Close)).open_stream_or_fallback().ok()
    };
    let host = cpal::default_host();
    let default = host.default_output_device().and_then(open_device);
    let mut stream = default.or_else(|| host.output_devices().ok()?.find_map(open_device))?;
    stream.log_on_drop(false);
    Some(stream)
}
