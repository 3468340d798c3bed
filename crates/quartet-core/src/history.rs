//! The moves of a game as a tree: a main line, and side lines that branch off it.

/// A move in the tree. It is valid only in the tree that gave it, and in clones of that tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(u32);

#[derive(Clone)]
struct Node<M> {
    played: M,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
}

/// One line of the tree is being followed, and a cursor divides it into the moves played and those ahead.
/// Undo, redo and seeking move the cursor. A different move starts another line, and the old one stays in the tree.
///
/// ```
/// use quartet_core::history::History;
///
/// let mut history = History::with_main_line(&['a', 'b', 'c']);
/// history.seek(1);
/// history.play('x');
/// assert_eq!((history.played(), history.shared_with_main_line()), (&['a', 'x'][..], 1));
///
/// history.seek_main_line(1);
/// assert_eq!((history.ahead(), history.side_lines().len()), (&['b', 'c'][..], 1));
/// ```
#[derive(Clone)]
pub struct History<M> {
    /// The main line comes first, in order.
    nodes: Vec<Node<M>>,
    main_length: usize,
    first_move: Option<NodeId>,
    line: Vec<NodeId>,
    /// The moves of `line`.
    moves: Vec<M>,
    cursor: usize,
}

/// A line from where it leaves the main line to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SideLine<M> {
    /// How many moves of the main line come before it.
    pub after: usize,
    pub moves: Vec<M>,
    pub end: NodeId,
}

impl<M> Default for History<M> {
    fn default() -> Self {
        Self { nodes: Vec::new(), main_length: 0, first_move: None, line: Vec::new(), moves: Vec::new(), cursor: 0 }
    }
}

impl<M: Copy + PartialEq> History<M> {
    /// The cursor is at the end.
    pub fn with_main_line(moves: &[M]) -> Self {
        let mut history = Self { main_length: moves.len(), ..Self::default() };
        moves.iter().for_each(|&next| history.play(next));
        history
    }

    fn node(&self, id: NodeId) -> &Node<M> {
        &self.nodes[id.0 as usize]
    }

    pub fn played(&self) -> &[M] {
        &self.moves[..self.cursor]
    }

    pub fn ahead(&self) -> &[M] {
        &self.moves[self.cursor..]
    }

    /// The last move of the line that is being followed.
    pub fn end(&self) -> Option<NodeId> {
        self.line.last().copied()
    }

    /// How many of the moves played are on the main line.
    pub fn shared_with_main_line(&self) -> usize {
        self.line[..self.cursor].partition_point(|id| (id.0 as usize) < self.main_length)
    }

    /// If the move has been played here before, the line that first followed it lies ahead.
    pub fn play(&mut self, next: M) {
        if self.ahead().first() != Some(&next) {
            self.drop_ahead();
            let mut id = Some(self.child_or_insert(self.end(), next));
            while let Some(found) = id {
                self.line.push(found);
                self.moves.push(self.node(found).played);
                id = self.node(found).first_child;
            }
        }
        self.cursor += 1;
    }

    fn child_or_insert(&mut self, parent: Option<NodeId>, played: M) -> NodeId {
        let first = parent.map_or(self.first_move, |parent| self.node(parent).first_child);
        let mut last = None;
        for sibling in std::iter::successors(first, |&id| self.node(id).next_sibling) {
            if self.node(sibling).played == played {
                return sibling;
            }
            last = Some(sibling);
        }
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node { played, parent, first_child: None, next_sibling: None });
        *match (last, parent) {
            (Some(sibling), _) => &mut self.nodes[sibling.0 as usize].next_sibling,
            (None, Some(parent)) => &mut self.nodes[parent.0 as usize].first_child,
            (None, None) => &mut self.first_move,
        } = Some(id);
        id
    }

    /// Puts the cursor after so many moves of the line, or at its end.
    pub fn seek(&mut self, moves: usize) {
        self.cursor = moves.min(self.line.len());
    }

    /// Ends the line at the cursor. The moves that were ahead stay in the tree.
    pub fn drop_ahead(&mut self) {
        self.line.truncate(self.cursor);
        self.moves.truncate(self.cursor);
    }

    /// Follows the line that leads to `end`. The cursor goes back to where the two lines part, if it is past that.
    pub fn follow(&mut self, end: Option<NodeId>) {
        if end == self.end() {
            return;
        }
        let mut line: Vec<NodeId> = std::iter::successors(end, |&id| self.node(id).parent).collect();
        line.reverse();
        self.cursor = self.line[..self.cursor].iter().zip(&line).take_while(|(old, new)| old == new).count();
        self.moves = line.iter().map(|&id| self.node(id).played).collect();
        self.line = line;
    }

    pub fn follow_main_line(&mut self) {
        self.follow(self.main_length.checked_sub(1).map(|last| NodeId(last as u32)));
    }

    pub fn seek_main_line(&mut self, moves: usize) {
        self.follow_main_line();
        self.seek(moves);
    }

    /// One for each end of a line other than the main one, in the order in which they leave it.
    pub fn side_lines(&self) -> Vec<SideLine<M>> {
        let ends = (self.main_length..self.nodes.len()).filter(|&index| self.nodes[index].first_child.is_none());
        let side_line = |index: usize| {
            let (end, mut moves) = (NodeId(index as u32), Vec::new());
            let mut at = Some(end);
            while let Some(id) = at.filter(|id| id.0 as usize >= self.main_length) {
                moves.push(self.node(id).played);
                at = self.node(id).parent;
            }
            moves.reverse();
            SideLine { after: at.map_or(0, |id| id.0 as usize + 1), moves, end }
        };
        let mut lines: Vec<_> = ends.map(side_line).collect();
        lines.sort_by_key(|line| line.after);
        lines
    }
}
