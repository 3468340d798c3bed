//! The tiles in their frame. Every `Board` can be solved.

use super::Arrangement;
use super::{Direction, IllegalSlide, InvalidBoard, Slide, shape::Shape};
use crate::rng::Rng;

pub const BLANK: u8 = 0;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    width: u8,
    /// Along the rows from the top left.
    cells: Vec<u8>,
}

impl Board {
    /// Accepts an arrangement of the tiles and the blank, unless it cannot be solved.
    pub(super) fn new(width: u8, cells: Vec<u8>) -> Result<Self, InvalidBoard> {
        let board = Self { width, cells };
        if board.is_solvable() { Ok(board) } else { Err(InvalidBoard::Unsolvable(Arrangement::from(&board))) }
    }

    /// The Classic start. With an even side, 1 and 2 change places so that it can be solved.
    pub fn descending(side: u8) -> Self {
        let mut cells: Vec<u8> = Self::tiles_and_blank(side, side).rev().collect();
        if side.is_multiple_of(2) {
            let two = cells.len() - 3;
            cells.swap(two, two + 1);
        }
        Self { width: side, cells }
    }

    pub fn solved(width: u8, height: u8) -> Self {
        Self { width, cells: Self::tiles_and_blank(width, height).skip(1).chain([BLANK]).collect() }
    }

    pub fn shuffled(side: u8, rng: &mut Rng) -> Self {
        Self::shuffled_oblong(side, side, rng)
    }

    /// Uniform over the solvable boards other than the solved one.
    pub fn shuffled_oblong(width: u8, height: u8, rng: &mut Rng) -> Self {
        let mut board = Self { width, cells: Self::tiles_and_blank(width, height).collect() };
        loop {
            rng.shuffle(&mut board.cells);
            if board.is_solvable() && !board.is_solved() {
                return board;
            }
        }
    }

    fn tiles_and_blank(width: u8, height: u8) -> impl DoubleEndedIterator<Item = u8> {
        (0..u16::from(width) * u16::from(height)).map(|tile| tile as u8)
    }

    pub(super) fn shape(&self) -> Shape {
        Shape { width: self.width.into(), height: self.height().into() }
    }

    pub(super) fn cells(&self) -> &[u8] {
        &self.cells
    }

    pub(super) fn cell_of(&self, tile: u8) -> usize {
        self.cells.iter().position(|&cell| cell == tile).expect("the tile is on the board")
    }

    pub fn width(&self) -> u8 {
        self.width
    }

    pub fn height(&self) -> u8 {
        (self.cells.len() / usize::from(self.width)) as u8
    }

    pub fn last_tile(&self) -> u8 {
        (self.cells.len() - 1) as u8
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.chunks(self.width.into())
    }

    /// Each tile and the blank, with its column and row.
    pub fn places(&self) -> impl Iterator<Item = (u8, (i32, i32))> {
        self.cells.iter().enumerate().map(|(index, &tile)| (tile, self.coordinates(index)))
    }

    pub fn place(&self, tile: u8) -> (i32, i32) {
        self.coordinates(self.cell_of(tile))
    }

    /// The column and row where a tile, or the blank, belongs.
    pub fn home(&self, tile: u8) -> (i32, i32) {
        self.coordinates(tile.checked_sub(1).unwrap_or(self.last_tile()).into())
    }

    pub fn tile_at(&self, (column, row): (i32, i32)) -> Option<u8> {
        self.index((column, row)).map(|index| self.cells[index])
    }

    fn coordinates(&self, index: usize) -> (i32, i32) {
        let width = i32::from(self.width);
        (index as i32 % width, index as i32 / width)
    }

    fn index(&self, (column, row): (i32, i32)) -> Option<usize> {
        let (width, height) = (self.width.into(), self.height().into());
        ((0..width).contains(&column) && (0..height).contains(&row)).then(|| (row * width + column) as usize)
    }

    /// The slide that pushes `tile` and those before it towards the blank.
    pub fn run_from(&self, tile: u8) -> Option<Slide> {
        let ((column, row), (blank_column, blank_row)) = (self.place(tile), self.place(BLANK));
        let (across, down) = (blank_column - column, blank_row - row);
        let towards = |direction: &Direction| direction.offset() == (across.signum(), down.signum());
        let direction = Direction::ALL.into_iter().find(towards)?;
        Some(Slide { direction, tiles: (across + down).unsigned_abs() as u8 })
    }

    /// The slide of a tile named by its number, which must touch the blank.
    pub fn slide_of(&self, number: u16) -> Result<Slide, IllegalSlide> {
        if !(1..=self.last_tile().into()).contains(&number) {
            return Err(IllegalSlide::NoSuchTile { tile: number, last: self.last_tile() });
        }
        let slide = self.run_from(number as u8).filter(|slide| slide.tiles == 1);
        slide.ok_or(IllegalSlide::NotTouching { tile: number })
    }

    pub fn slide(&mut self, Slide { direction, tiles }: Slide) -> Result<(), IllegalSlide> {
        let ((column, row), (across, down)) = (self.place(BLANK), direction.offset());
        let behind_blank = |steps| self.index((column - across * steps, row - down * steps));
        let run: Vec<usize> = (0..=tiles.into()).map_while(behind_blank).collect();
        if run.len() <= tiles.into() {
            return Err(IllegalSlide::TooFewTiles { count: run.len() - 1, direction });
        }
        for pair in run.windows(2) {
            self.cells.swap(pair[0], pair[1]);
        }
        Ok(())
    }

    /// The board after these single-tile moves, if they can all be made.
    pub fn after(&self, moves: &[Direction]) -> Option<Self> {
        let (mut board, mut blank, shape) = (self.clone(), self.cell_of(BLANK), self.shape());
        for &direction in moves {
            let source = shape.source(blank, direction)?;
            board.cells.swap(blank, source);
            blank = source;
        }
        Some(board)
    }

    pub fn is_solved(&self) -> bool {
        self.cells.iter().zip(1..=self.last_tile()).all(|(&cell, tile)| cell == tile)
    }

    /// A move up or down changes the inversions by `width - 1`, and one sideways leaves them alone.
    fn is_solvable(&self) -> bool {
        let smaller_later = |(index, &tile): (usize, &u8)| {
            self.cells[index..].iter().filter(|&&later| later != BLANK && later < tile).count()
        };
        let inversions: usize = self.cells.iter().enumerate().map(smaller_later).sum();
        let rows_below_blank = usize::from(self.height()) - 1 - self.place(BLANK).1 as usize;
        (inversions + rows_below_blank * usize::from(self.width - 1)).is_multiple_of(2)
    }
}
