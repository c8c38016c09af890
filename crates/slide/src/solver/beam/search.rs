//! One beam search: breadth first, retaining only the best nodes at each depth.

use std::mem;

use quadrille_core::{Direction, Point, Random, Size};

use super::subgoal::Subgoal;
use crate::board::Board;
use crate::solver::transitions::list_source_squares;

/// The depth at which a search fails: about four times what it should need.
pub fn max_depth(size: Size) -> usize {
    150 + 10 * size.area() as usize
}

pub enum SearchStatus {
    InProgress,
    Solved(Vec<Direction>),
    /// The beam is empty, or has reached [`max_depth`].
    Failed,
}

#[derive(Clone, Copy)]
struct Node {
    /// The Zobrist hash of the gap and the subgoal's tiles only, so that the beam does not fill with
    /// boards that differ only in other tiles.
    hash: u64,
    score: i32,
    gap: u8,
    /// The transition that would undo the last move.
    inverse: u16,
    /// The number of the subgoal's tiles that are not on their goal squares.
    misplaced: u8,
}

/// A move, as `4 * parent_index + direction`.
type Link = u32;

/// The contribution to a [`Node`] of one tile on one square.
#[derive(Clone, Copy)]
struct Placement {
    hash: u64,
    cost: i16,
    misplaced: u8,
}

pub struct BeamSearch {
    size: Size,
    square_count: usize,
    width: usize,
    conflict_cost: i32,
    sources: Vec<Option<u8>>,
    /// Indexed by tile, then square.
    placements: Vec<Placement>,
    points: Vec<Point>,
    /// The goal square of each tile. That of the gap is out of bounds.
    goals: [Point; 256],
    nodes: Vec<Node>,
    /// The concatenated tiles of `nodes`.
    tiles: Vec<u8>,
    /// The allocations of the previous `nodes` and `tiles`, for reuse.
    spare: (Vec<Node>, Vec<u8>),
    /// The move that led to each node, by depth.
    links: Vec<Vec<Link>>,
    /// A direct-mapped cache of the hashes of earlier nodes.
    visited: Vec<u32>,
}

impl BeamSearch {
    pub fn new(board: &Board, subgoal: Subgoal, width: usize) -> Self {
        let (size, square_count) = (board.size(), board.tiles().len());
        let points: Vec<_> = (0..square_count).map(|square| size.point_at(square)).collect();
        let mut goals = [Point::new(u32::MAX, u32::MAX); 256];
        goals[1..square_count].copy_from_slice(&points[..square_count - 1]);
        let mut random = Random::new(width as u64);
        let mut placements = Vec::with_capacity(square_count * square_count);
        let gap_placement = || Placement { hash: random.next_u64(), cost: 0, misplaced: 0 };
        placements.resize_with(square_count, gap_placement);
        for &goal in &goals[1..square_count] {
            placements.extend(points.iter().map(|&square| Placement {
                hash: if subgoal.includes(goal) { random.next_u64() } else { 0 },
                cost: subgoal.tile_cost(square, goal),
                misplaced: u8::from(subgoal.includes(goal) && square != goal),
            }));
        }
        let gap = size.index_of(board.gap()) as u8;
        let mut root = Node { hash: 0, score: 0, gap, inverse: u16::MAX, misplaced: 0 };
        for (square, &tile) in board.tiles().iter().enumerate() {
            let placement = placements[usize::from(tile) * square_count + square];
            root.hash ^= placement.hash;
            root.misplaced += placement.misplaced;
        }
        Self {
            size,
            square_count,
            width,
            conflict_cost: subgoal.conflict_cost(),
            sources: list_source_squares(size),
            placements,
            points,
            goals,
            nodes: vec![root],
            tiles: board.tiles().into(),
            spare: Default::default(),
            links: Vec::new(),
            visited: vec![0; (16 * width).next_power_of_two().max(1 << 13)],
        }
    }

    /// Expands about `node_budget` nodes.
    pub fn run(&mut self, node_budget: usize) -> SearchStatus {
        let mut expanded_count = 0;
        while expanded_count < node_budget {
            if let Some(index) = self.nodes.iter().position(|node| node.misplaced == 0) {
                return SearchStatus::Solved(self.backtrack(index));
            }
            if self.nodes.is_empty() || self.links.len() == max_depth(self.size) {
                return SearchStatus::Failed;
            }
            expanded_count += self.nodes.len();
            self.advance_beam(&sort_by_score(&self.score_moves()));
        }
        SearchStatus::InProgress
    }

    fn placement(&self, tile: u8, square: usize) -> Placement {
        self.placements[usize::from(tile) * self.square_count + square]
    }

    /// Returns every move from every node, with the resulting score.
    fn score_moves(&self) -> Vec<(i32, Link)> {
        let mut moves = Vec::with_capacity(3 * self.nodes.len() + 1);
        let boards = self.nodes.iter().zip(self.tiles.chunks_exact(self.square_count));
        for (index, (node, tiles)) in boards.enumerate() {
            let gap = usize::from(node.gap);
            for direction in 0..4 {
                let transition = gap * 4 + direction;
                let source = self.sources[transition].filter(|_| transition != node.inverse.into());
                let Some(source) = source.map(usize::from) else { continue };
                let (tile, is_vertical) = (tiles[source], direction % 2 == 0);
                let cost = self.placement(tile, gap).cost - self.placement(tile, source).cost;
                let conflicts = self.count_conflicts(tiles, tile, gap, is_vertical)
                    - self.count_conflicts(tiles, tile, source, is_vertical);
                let score = node.score + i32::from(cost) + conflicts * self.conflict_cost;
                moves.push((score, (index * 4 + direction) as Link));
            }
        }
        moves
    }

    /// Counts the linear conflicts of `tile` on `square`, in its row or else in its column.
    #[inline(always)]
    fn count_conflicts(&self, tiles: &[u8], tile: u8, square: usize, in_row: bool) -> i32 {
        let line = |point: Point| if in_row { point.y } else { point.x };
        let (position, goal) = (self.points[square], self.goals[usize::from(tile)]);
        if line(position) != line(goal) {
            return 0;
        }
        let width = self.size.width as usize;
        let (first, stride, count) = if in_row {
            (square - position.x as usize, 1, width)
        } else {
            (position.x as usize, width, self.size.height as usize)
        };
        let is_conflict = |other_square: usize| {
            let other = tiles[other_square];
            (line(self.goals[usize::from(other)]) == line(goal))
                & (other != tile)
                & ((other_square < square) != (other < tile))
        };
        (0..count).map(|index| i32::from(is_conflict(first + index * stride))).sum()
    }

    /// Replaces the beam with the results of the first `moves` that lead to unvisited boards.
    fn advance_beam(&mut self, moves: &[(i32, Link)]) {
        let (mut nodes, mut tiles) = mem::take(&mut self.spare);
        let mut links = Vec::with_capacity(self.width.min(moves.len()));
        nodes.clear();
        tiles.clear();
        for &(score, link) in moves {
            let (index, direction) = (link as usize / 4, link as usize % 4);
            let (node, board) = (self.nodes[index], &self.tiles[index * self.square_count..]);
            let gap = usize::from(node.gap);
            let source = usize::from(self.sources[gap * 4 + direction].unwrap_or_default());
            let tile = board[source];
            let (from, to) = (self.placement(tile, source), self.placement(tile, gap));
            let gap_hash = self.placement(0, source).hash ^ self.placement(0, gap).hash;
            let hash = node.hash ^ from.hash ^ to.hash ^ gap_hash;
            let (slot, tag) = (hash as usize & (self.visited.len() - 1), (hash >> 32) as u32);
            if mem::replace(&mut self.visited[slot], tag) == tag {
                continue;
            }
            let offset = tiles.len();
            tiles.extend_from_slice(&board[..self.square_count]);
            (tiles[offset + gap], tiles[offset + source]) = (tile, 0);
            let inverse = (source * 4 + (direction ^ 2)) as u16;
            let misplaced = node.misplaced + to.misplaced - from.misplaced;
            nodes.push(Node { hash, score, gap: source as u8, inverse, misplaced });
            links.push(link);
            if nodes.len() == self.width {
                break;
            }
        }
        self.links.push(links);
        self.spare = (mem::replace(&mut self.nodes, nodes), mem::replace(&mut self.tiles, tiles));
    }

    /// Returns the moves that lead to the node at `index`.
    fn backtrack(&self, mut index: usize) -> Vec<Direction> {
        let mut moves = vec![Direction::Up; self.links.len()];
        for (direction, links) in moves.iter_mut().zip(&self.links).rev() {
            let link = links[index] as usize;
            (index, *direction) = (link / 4, Direction::ALL[link % 4]);
        }
        moves
    }
}

/// A stable counting sort, because the scores at one depth have a small range.
fn sort_by_score(moves: &[(i32, Link)]) -> Vec<(i32, Link)> {
    let scores = || moves.iter().map(|&(score, _)| score);
    let (min, max) = (scores().min().unwrap_or(0), scores().max().unwrap_or(0));
    let mut offsets = vec![0u32; (max - min) as usize + 1];
    scores().for_each(|score| offsets[(score - min) as usize] += 1);
    offsets.iter_mut().fold(0, |total, offset| total + mem::replace(offset, total));
    let mut sorted = vec![(0, 0); moves.len()];
    for &(score, link) in moves {
        let offset = &mut offsets[(score - min) as usize];
        sorted[*offset as usize] = (score, link);
        *offset += 1;
    }
    sorted
}
