use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use actix_web::{HttpRequest, http::header::X_FORWARDED_FOR};
use ipnet::IpNet;

/// Whom the per-address limits count: an IPv4 address, or the /64 that one IPv6 host can roam in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl Address {
    pub fn of(request: &HttpRequest, trusted_proxies: &[IpNet]) -> Self {
        let peer = request.peer_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
        let headers = request.headers().get_all(X_FORWARDED_FOR);
        let forwarded = headers.flat_map(|header| header.as_bytes().split(|&byte| byte == b','));
        Self::behind(peer, forwarded.collect(), trusted_proxies)
    }

    /// Each proxy appends its own peer, so read from the right, for as long as the writer is
    /// trusted. All that is further left may come from the client.
    fn behind(peer: IpAddr, mut forwarded: Vec<&[u8]>, trusted_proxies: &[IpNet]) -> Self {
        let mut client = peer.to_canonical();
        while trusted_proxies.iter().any(|proxy| proxy.contains(&client)) {
            let Some(hop) = forwarded.pop().and_then(parse) else { break };
            client = hop.to_canonical();
        }
        Self(match client {
            IpAddr::V4(_) => client,
            IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        })
    }
}

impl From<Address> for IpAddr {
    fn from(address: Address) -> Self {
        address.0
    }
}

/// Who sent the request, unless it shows that a proxy passed it on.
pub fn direct_peer(request: &HttpRequest) -> Option<IpAddr> {
    let is_a_proxys = |name: &str| {
        name.starts_with("x-forwarded-")
            || ["forwarded", "via", "x-real-ip", "cf-connecting-ip", "true-client-ip"]
                .contains(&name)
    };
    let is_forwarded = request.headers().keys().any(|name| is_a_proxys(name.as_str()));
    request.peer_addr().filter(|_| !is_forwarded).map(|peer| peer.ip().to_canonical())
}

/// Loopback, or an address that the internet does not route.
pub fn is_local(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(it) => it.is_loopback() || it.is_private() || it.is_link_local(),
        IpAddr::V6(it) => it.is_loopback() || it.is_unique_local() || it.is_unicast_link_local(),
    }
}

/// Some proxies add the port.
fn parse(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().ok().or_else(|| Some(hop.parse::<SocketAddr>().ok()?.ip()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn client(peer: &str, forwarded: &str) -> String {
        let trusted = ["127.0.0.0/8".parse().unwrap()];
        let hops = forwarded.split(',').map(str::as_bytes).collect();
        Address::behind(peer.parse().unwrap(), hops, &trusted).0.to_string()
    }

    #[test]
    fn only_what_a_trusted_proxy_wrote_counts() {
        assert_eq!(client("192.0.2.1", "198.51.100.7"), "192.0.2.1");
        assert_eq!(client("127.0.0.1", "198.51.100.7, 192.0.2.1"), "192.0.2.1");
        assert_eq!(client("::ffff:127.0.0.1", "192.0.2.1:4711, 127.0.0.2"), "192.0.2.1");
        assert_eq!(client("127.0.0.1", "192.0.2.1, nonsense"), "127.0.0.1");
    }

    #[test]
    fn only_direct_requests_from_loopback_and_private_addresses_are_local() {
        let is_local = |peer: &str| {
            let peer = SocketAddr::new(peer.parse().unwrap(), 1);
            let request = actix_web::test::TestRequest::default().peer_addr(peer);
            direct_peer(&request.to_http_request()).is_some_and(is_local)
        };
        for peer in ["127.0.0.1", "10.0.0.5", "172.29.9.3", "::ffff:192.168.1.2", "::1", "fd00::1"]
        {
            assert!(is_local(peer), "{peer}");
        }
        for peer in ["192.0.2.1", "172.32.0.1", "100.64.0.1", "::ffff:192.0.2.1", "2001:db8::1"] {
            assert!(!is_local(peer), "{peer}");
        }
    }

    #[test]
    fn an_ipv6_host_is_its_whole_network() {
        assert_eq!(client("2001:db8:1:2:3:4:5:6", ""), "2001:db8:1:2::");
    }
}
