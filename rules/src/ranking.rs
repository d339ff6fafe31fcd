//! The ranks of a small table.

/// Sorts by `key`, lowest first, and gives each its rank. Equals share the higher, and keep their order.
pub fn rank<T, K: Ord>(mut rows: Vec<T>, key: impl Fn(&T) -> K) -> Vec<(u64, T)> {
    rows.sort_by_key(&key);
    let ranks: Vec<_> =
        rows.iter().map(|row| rows.partition_point(|it| key(it) < key(row)) as u64 + 1).collect();
    ranks.into_iter().zip(rows).collect()
}
