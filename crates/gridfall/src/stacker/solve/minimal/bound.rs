//! How many columns a table needs at least, by Lagrangian relaxation.
//!
//! Give each row a price, and let a column cost 1 less the prices of its rows. Then any cover has
//! at least as many columns as the sum of the prices and of the negative costs. That holds for any
//! prices, and subgradient steps look for the best: a row that the columns of negative cost miss
//! gets dearer, and one that they cover twice cheaper. The costs also guide a greedy cover.

use super::table::{Row, Table};

/// More than rounding can add to a bound.
const SLACK: f64 = 1e-3;

pub(super) struct Relaxation {
    bound: f64,
    /// What each column costs at the best prices.
    pub(super) costs: Vec<f32>,
    /// A cover with fewer columns than were allowed, if one was found.
    pub(super) cover: Option<Vec<usize>>,
}

impl Relaxation {
    /// Looks for a proof that `table` needs `allowed` columns, or for a cover with fewer. It leaves
    /// the best prices in the table.
    pub(super) fn new(
        table: &mut Table,
        mut allowed: usize,
        is_thorough: bool,
        stop: &dyn Fn() -> bool,
    ) -> Self {
        let columns = table.columns();
        let mut prices: Vec<f32> = table.rows.iter().map(|row| row.price).collect();
        let mut best = Self {
            bound: -1.0,
            costs: Vec::new(),
            cover: None,
        };
        let (rounds, patience) = if is_thorough { (1000, 20) } else { (100, 8) };
        let (mut scale, mut stale) = (if is_thorough { 1.0 } else { 0.5 }, 0);
        for round in 0_usize..rounds {
            let paid = |rows: &Vec<u32>| {
                rows.iter()
                    .map(|&row| f64::from(prices[row as usize]))
                    .sum::<f64>()
            };
            let costs: Vec<f32> = columns
                .iter()
                .map(|rows| (1.0 - paid(rows)) as f32)
                .collect();
            let gains = costs.iter().map(|cost| cost.min(0.0));
            let bound: f64 = prices.iter().copied().chain(gains).map(f64::from).sum();
            if round.is_multiple_of(if is_thorough { 10 } else { 50 }) {
                let cover = greedy(table, &columns, &prices);
                if cover.len() < allowed {
                    (allowed, best.cover) = (cover.len(), Some(cover));
                }
            }
            let mut shortfalls = vec![1.0_f32; prices.len()];
            for (rows, _) in columns.iter().zip(&costs).filter(|(_, cost)| **cost < 0.0) {
                rows.iter().for_each(|&row| shortfalls[row as usize] -= 1.0);
            }
            stale += 1;
            if bound > best.bound {
                (best.bound, best.costs, stale) = (bound, costs, 0);
                for (row, &price) in table.rows.iter_mut().zip(&prices) {
                    row.price = price;
                }
            } else if stale == patience {
                (scale, stale) = (scale / 2.0, 0);
            }
            let movable = shortfalls.iter().zip(&prices);
            let movable = movable.filter(|&(&short, &price)| short > 0.0 || price > 0.0);
            let norm: f32 = movable.map(|(short, _)| short * short).sum();
            if best.needed(0.0) >= allowed || norm == 0.0 || scale < 0.002 || stop() {
                break;
            }
            let step = scale * (allowed as f32 - bound as f32) / norm;
            for (price, short) in prices.iter_mut().zip(shortfalls) {
                *price = (*price + step * short).clamp(0.0, 1.0);
            }
        }
        best
    }

    /// The fewest columns in a cover that has a column of this `cost`, or in any for 0.
    pub(super) fn needed(&self, cost: f32) -> usize {
        (self.bound + f64::from(cost.max(0.0)) - SLACK).ceil() as usize
    }

    /// The cheapest column of the row that has the fewest to offer for its price.
    pub(super) fn branching_column(&self, table: &Table) -> usize {
        let urgency = |row: &&Row| (row.price + 0.01) / (row.columns.len() as f32).powi(2);
        let row = table
            .rows
            .iter()
            .max_by(|a, b| urgency(a).total_cmp(&urgency(b)));
        let columns = row.into_iter().flat_map(|row| &row.columns);
        let columns = columns.map(|&column| column as usize);
        let cheapest = columns.min_by(|&a, &b| self.costs[a].total_cmp(&self.costs[b]));
        cheapest.unwrap_or(0)
    }
}

/// A cover that always takes the column which costs least for the rows that it adds, and then
/// drops the columns that later ones made spare.
fn greedy(table: &Table, columns: &[Vec<u32>], prices: &[f32]) -> Vec<usize> {
    let cost = |rows: &Vec<u32>| 1.0 - rows.iter().map(|&row| prices[row as usize]).sum::<f32>();
    let mut offers: Vec<(f32, usize)> = columns
        .iter()
        .map(|rows| (cost(rows), rows.len()))
        .collect();
    let (mut cover, mut times) = (Vec::new(), vec![0_u32; prices.len()]);
    loop {
        let score = |&(cost, rows): &(f32, usize)| match cost > 0.0 {
            true => cost / rows as f32,
            false => cost * rows as f32,
        };
        let useful = offers.iter().enumerate().filter(|(_, offer)| offer.1 > 0);
        let Some((column, _)) = useful.min_by(|a, b| score(a.1).total_cmp(&score(b.1))) else {
            break;
        };
        cover.push(column);
        for row in columns[column].iter().map(|&row| row as usize) {
            times[row] += 1;
            if times[row] == 1 {
                for &other in &table.rows[row].columns {
                    let (cost, rows) = &mut offers[other as usize];
                    (*cost, *rows) = (*cost + prices[row], *rows - 1);
                }
            }
        }
    }
    cover.reverse();
    cover.retain(|&column| {
        let rows = &columns[column];
        let is_needed = rows.iter().any(|&row| times[row as usize] == 1);
        if !is_needed {
            rows.iter().for_each(|&row| times[row as usize] -= 1);
        }
        is_needed
    });
    cover
}
