//! The sound effects, synthesised from a few decaying notes each.

use std::f32::consts::TAU;

pub const SAMPLE_RATE: u32 = 44_100;
/// Each note swells and dies away over this many seconds, so that it does not click.
const EDGE: f32 = 0.003;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    Place,
    Flip,
    Slide,
    Lock,
    Clear,
    Refuse,
    Win,
}

#[derive(Clone, Copy)]
struct Note {
    start: f32,
    seconds: f32,
    /// Its pitch at the start and at the end.
    hertz: (f32, f32),
    loudness: f32,
    /// An overtone's ratio to the pitch. Wood has about 3.9, and a bell or a string a whole number.
    overtone: f32,
}

const fn knock(start: f32, hertz: f32, seconds: f32, loudness: f32) -> Note {
    Note { start, seconds, hertz: (hertz, hertz * 0.85), loudness, overtone: 3.9 }
}

const fn chime(start: f32, hertz: f32, seconds: f32) -> Note {
    Note { start, seconds, hertz: (hertz, hertz), loudness: 0.2, overtone: 2.0 }
}

impl Effect {
    pub const ALL: [Self; 7] = [Self::Place, Self::Flip, Self::Slide, Self::Lock, Self::Clear, Self::Refuse, Self::Win];

    /// The chimes are all of C major, so that effects that overlap agree.
    fn notes(self) -> Vec<Note> {
        match self {
            Self::Place => vec![knock(0.0, 330.0, 0.1, 0.45)],
            Self::Flip => vec![knock(0.06, 660.0, 0.05, 0.18), knock(0.11, 784.0, 0.05, 0.14)],
            Self::Slide => vec![Note { hertz: (392.0, 523.0), ..knock(0.0, 392.0, 0.06, 0.25) }],
            Self::Lock => vec![knock(0.0, 196.0, 0.08, 0.4)],
            Self::Clear => vec![chime(0.0, 523.3, 0.2), chime(0.04, 784.0, 0.2), chime(0.08, 1046.5, 0.25)],
            Self::Refuse => vec![knock(0.0, 165.0, 0.08, 0.35), knock(0.09, 139.0, 0.11, 0.35)],
            Self::Win => [523.3, 659.3, 784.0, 1046.5]
                .into_iter()
                .zip([0.15, 0.25, 0.35, 0.45])
                .map(|(hertz, start)| chime(start, hertz, start + 0.1))
                .collect(),
        }
    }

    /// One channel, from -1 to 1.
    pub fn samples(self) -> Vec<f32> {
        let notes = self.notes();
        let seconds = notes.iter().map(|note| note.start + note.seconds).fold(0.0, f32::max);
        let times = (0..=(seconds * SAMPLE_RATE as f32) as u32).map(|sample| sample as f32 / SAMPLE_RATE as f32);
        times.map(|time| notes.iter().map(|note| note.at(time - note.start)).sum()).collect()
    }
}

impl Note {
    fn at(self, time: f32) -> f32 {
        if !(0.0..self.seconds).contains(&time) {
            return 0.0;
        }
        let (share, (from, to)) = (time / self.seconds, self.hertz);
        let phase = TAU * time * (from + (to - from) * share / 2.0);
        let envelope = (time.min(self.seconds - time) / EDGE).min(1.0) * (-4.0 * share).exp();
        self.loudness * envelope * (phase.sin() + 0.3 * (1.0 - share).powi(3) * (self.overtone * phase).sin())
    }
}
