//! How many wrong passwords are allowed, and whose count they go on.

use std::{net::IpAddr, time::Duration};

use ninefold_protocol::Code;
use ninefold_rules::Millis;
use ninefold_store::{Bucket, Credentials};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::reply::Failure;

/// A capacity, and the time in which one guess is forgiven.
const FROM_ONE_PLACE: (i64, Millis) = (10, 60_000);
/// Roomier and quicker than the above, so that no one address can fill it.
const FROM_ALL_STRANGERS: (i64, Millis) = (30, 30_000);
const KNOWN_NETWORKS: usize = 8;
/// Short, so that a digest fits many addresses and does not give one away.
const NETWORK_BYTES: usize = 3;

/// An address from which the owner has signed in is spared the count that strangers share, so they
/// cannot lock the owner out there.
pub fn for_login(name_key: &str, address: IpAddr, owner: Option<&Credentials>) -> Vec<Bucket> {
    let mut buckets = vec![bucket(&format!("address {address} {name_key}"), FROM_ONE_PLACE)];
    let is_known = |it: &Credentials| {
        it.known_networks.chunks(NETWORK_BYTES).any(|known| known == network(it, address))
    };
    if !owner.is_some_and(is_known) {
        buckets.push(bucket(&format!("name {name_key}"), FROM_ALL_STRANGERS));
    }
    buckets
}

/// For someone who is signed in, whom nobody else's guesses hold up.
pub fn for_device(device: Uuid) -> Bucket {
    bucket(&format!("device {device}"), FROM_ONE_PLACE)
}

pub fn remember_network(credentials: &mut Credentials, address: IpAddr) {
    let newest = network(credentials, address);
    let others = credentials.known_networks.chunks(NETWORK_BYTES).filter(|&it| it != newest);
    let kept: Vec<_> = std::iter::once(&newest[..]).chain(others).take(KNOWN_NETWORKS).collect();
    credentials.known_networks = kept.concat();
}

pub fn refusal(wait_ms: Millis) -> Failure {
    let wait = Duration::from_millis(wait_ms.unsigned_abs() - 1);
    let message = format!("Too many wrong passwords. Try again in {} s.", wait.as_secs() + 1);
    Failure { retry_after: Some(wait), ..Failure::new(Code::RateLimited, message) }
}

/// A digest, since people do type their password where the name goes.
fn bucket(counted: &str, (capacity, leak_ms): (i64, Millis)) -> Bucket {
    Bucket { key: Sha256::digest(counted)[..16].to_vec(), capacity, leak_ms }
}

fn network(credentials: &Credentials, address: IpAddr) -> Vec<u8> {
    Sha256::digest(format!("{} {address}", credentials.player_id))[..NETWORK_BYTES].to_vec()
}
