//! An endpoint is a URL from a user, and must not lead the server into its own network.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use ipnet::IpNet;
use url::{Host, Url};

const MAX_ENDPOINT_BYTES: usize = 2_048;

/// What IANA's special-purpose registries do not list as globally reachable, with multicast and the
/// ranges that tunnel to IPv4.
const NOT_PUBLIC: [&str; 18] = [
    "0.0.0.0/8",
    "10.0.0.0/8",
    "100.64.0.0/10",
    "127.0.0.0/8",
    "169.254.0.0/16",
    "172.16.0.0/12",
    "192.0.0.0/24",
    "192.0.2.0/24",
    "192.88.99.0/24",
    "192.168.0.0/16",
    "198.18.0.0/15",
    "198.51.100.0/24",
    "203.0.113.0/24",
    "224.0.0.0/3",
    "2001::/23",
    "2001:db8::/32",
    "2002::/16",
    "3fff::/20",
];

pub fn is_public(address: IpAddr) -> bool {
    let is_in = |range: &str| range.parse::<IpNet>().is_ok_and(|it| it.contains(&address));
    match address {
        // NAT64, by which a host without IPv4 reaches the address at the end.
        IpAddr::V6(it) if is_in("64:ff9b::/96") => {
            is_public(Ipv4Addr::from(it.to_bits() as u32).into())
        }
        IpAddr::V6(_) if !is_in("2000::/3") => false,
        _ => !NOT_PUBLIC.into_iter().any(is_in),
    }
}

pub fn all_are_public(addresses: &[SocketAddr]) -> bool {
    !addresses.is_empty() && addresses.iter().all(|it| is_public(it.ip()))
}

pub struct Endpoint {
    pub url: Url,
    /// The host has listed it in `--push-hosts`. Any other's name is yet to be resolved and checked.
    pub is_listed: bool,
}

impl Endpoint {
    /// Each of `listed` is a host, or a host and a port.
    pub fn read(text: &str, listed: &[String]) -> Result<Self, &'static str> {
        let url = Url::parse(text).map_err(|_| "must be a URL")?;
        let host = url.host_str().unwrap_or_default();
        let with_port = format!("{host}:{}", url.port_or_known_default().unwrap_or(0));
        let is_named = |it: &String| {
            [host, &with_port].iter().any(|name| name.eq_ignore_ascii_case(it.trim()))
        };
        let is_listed = listed.iter().any(is_named);
        match url.host() {
            _ if text.len() > MAX_ENDPOINT_BYTES => Err("has at most 2,048 bytes"),
            _ if text.contains(char::is_control) => Err("must be a URL"),
            _ if !url.username().is_empty() || url.password().is_some() => {
                Err("takes no user name or password")
            }
            _ if is_listed && matches!(url.scheme(), "http" | "https") => Ok(()),
            _ if url.scheme() != "https" => Err("must start with https://"),
            Some(Host::Ipv4(it)) if !is_public(it.into()) => Err("must lead to a public address"),
            Some(Host::Ipv6(it)) if !is_public(it.into()) => Err("must lead to a public address"),
            _ => Ok(()),
        }?;
        Ok(Self { url, is_listed })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_globally_reachable_addresses_are_public() {
        let public = "1.1.1.1 100.63.255.255 100.128.0.0 172.32.0.0 223.255.255.255 2606:4700::1 64:ff9b::101:101";
        let other = "0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.1.1 172.31.0.1 192.0.0.8 192.168.1.1 198.19.0.1 \
                     224.0.0.1 255.255.255.255 :: ::1 ::ffff:127.0.0.1 ::ffff:10.0.0.1 64:ff9b::a00:1 64:ff9b:1::1 \
                     2001::1 2001:db8::1 2002:7f00:1:: fc00::1 fd00::1 fe80::1 ff02::1";
        for (addresses, expected) in [(public, true), (other, false)] {
            for address in addresses.split_whitespace() {
                assert_eq!(is_public(address.parse().unwrap()), expected, "{address}");
            }
        }
        assert!(NOT_PUBLIC.iter().all(|it| it.parse::<IpNet>().is_ok()));
    }

    #[test]
    fn one_private_answer_refuses_a_name() {
        let [public, private] = ["1.1.1.1:443", "10.0.0.1:443"].map(|it| it.parse().unwrap());
        assert_eq!(
            [&[public][..], &[public, private], &[]].map(all_are_public),
            [true, false, false]
        );
    }

    #[test]
    fn an_endpoint_is_https_and_public_unless_its_host_is_listed() {
        let listed = ["push.lan".to_owned(), "10.0.0.5:8080".to_owned()];
        for (text, expected) in [
            ("https://push.example.org/a", Some(false)),
            ("https://1.1.1.1/a", Some(false)),
            ("http://PUSH.lan:81/a", Some(true)),
            ("http://10.0.0.5:8080/a", Some(true)),
            ("http://10.0.0.5:8081/a", None),
            ("http://push.example.org/a", None),
            ("ftp://push.lan/a", None),
            ("https://push.lan@10.0.0.1/a", None),
            ("https://2130706433/a", None),
            ("https://0x7f.1/a", None),
            ("https://[::ffff:127.0.0.1]/a", None),
            ("https://push.example.org/\0", None),
            ("push", None),
        ] {
            assert_eq!(
                Endpoint::read(text, &listed).ok().map(|it| it.is_listed),
                expected,
                "{text}"
            );
        }
    }
}
