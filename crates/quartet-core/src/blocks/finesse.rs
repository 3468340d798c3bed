//! Finesse: whether a piece was steered with as few presses as its place needs. Drops and holds are not counted.

use arrayvec::ArrayVec;

use super::{
    Arrival, Fall, Held, Key, Move, Piece, Rules, Spin, Terrain,
    route::{Descent, search},
};

/// Any more are counted, but not listed.
const MOST_LISTED: usize = 12;

/// The shifts and turns that were pressed for one piece.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Steering {
    pub listed: ArrayVec<Move, MOST_LISTED>,
    pub presses: u32,
    /// The latest press, if it is a shift that has not moved the piece.
    idle: Option<Key>,
    /// The first press, if it was made before this piece appeared and has not moved it.
    inherited: Option<Key>,
}

impl Steering {
    pub fn press(&mut self, key: Key) {
        if key.is_shift() || key.quarters().is_some() {
            self.presses += 1;
            self.listed.try_push(Move::Tap(key)).ok();
            self.idle = key.is_shift().then_some(key);
        }
    }

    /// A key that was held through a pause is pressed again in the record, but not by the player.
    pub fn resume(&mut self, key: Key) {
        if self.listed.last().is_none_or(|last| last.key() != key) {
            self.press(key);
        }
    }

    pub fn release(&mut self, key: Key) {
        if self.inherited.take_if(|inherited| *inherited == key).is_some() {
            self.presses -= 1;
            self.listed.remove(0);
        }
    }

    /// Records that a shift moved the piece.
    pub fn shifted(&mut self, key: Key, is_repeat: bool) {
        self.idle.take_if(|idle| *idle == key);
        self.inherited.take_if(|inherited| *inherited == key);
        if let Some(press) = self.listed.iter_mut().rfind(|press| is_repeat && press.key() == key) {
            *press = Move::Slide(key);
        }
    }

    /// The next piece's steering. A shift that is still down and has done nothing was charging for that piece.
    pub fn hand_on(&mut self, held: &Held) -> Self {
        let mut next = Self::default();
        if let Some(key) = self.idle.take().filter(|&key| held.has(key)) {
            self.presses -= 1;
            self.listed.truncate(self.presses as usize);
            next.press(key);
            (next.idle, next.inherited) = (None, Some(key));
        }
        next
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finesse {
    pub used: Steering,
    /// A shortest route, if it is shorter than the one used.
    pub better: Option<Box<[Move]>>,
    /// False where the piece falls so fast that the shortest route depends on the player's timing.
    pub is_exact: bool,
}

impl Finesse {
    /// `terrain` is without the piece. A spin, or a place that no straight drop reaches, is never a fault.
    pub fn judge(used: Steering, rules: &Rules, terrain: &Terrain, piece: Piece, spin: Spin, level: u32) -> Self {
        let start = rules.start(terrain, piece.kind, None);
        let shortest = |descent| {
            search(rules, terrain, (start, Arrival::Slid), descent, |tried, _| terrain.landing(tried).covers(piece))
        };
        let is_exact = !Fall::outruns_keys(level);
        let is_judged = used.presses > 0 && spin == Spin::None && terrain.fits(start);
        let mut best = is_judged.then(|| shortest(Descent::Never)).flatten();
        if !is_exact {
            // The player gets the benefit of whichever is longer: steering in the air, or along the stack.
            let longer = |air: Vec<Move>| Some(std::cmp::max_by_key(air, shortest(Descent::AtOnce)?, Vec::len));
            best = best.and_then(longer);
        }
        let better = best.filter(|best| best.len() < used.presses as usize).map(Vec::into_boxed_slice);
        Self { used, better, is_exact }
    }

    pub fn wasted(&self) -> u32 {
        self.better.as_ref().map_or(0, |better| self.used.presses - better.len() as u32)
    }

    pub fn best(&self) -> &[Move] {
        self.better.as_deref().unwrap_or(&self.used.listed)
    }
}
