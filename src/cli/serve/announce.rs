//! Tells the host where the server is.

use std::{
    io::Write,
    net::{IpAddr, Ipv4Addr, SocketAddr},
};

use qrcodegen::{QrCode, QrCodeEcc};

use crate::api::url_of;

/// Light modules around a QR code, without which a camera does not find it.
const QUIET_ZONE: i32 = 4;
/// How the interfaces of containers, virtual machines and tunnels begin. Phones cannot reach those.
const VIRTUAL: [&str; 9] = ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg"];

pub struct Addresses {
    /// For this machine.
    own: String,
    /// For other devices, if they can reach the server.
    pub shared: Option<String>,
    bound: SocketAddr,
}

impl Addresses {
    pub fn new(bound: SocketAddr, tls: bool, domain: Option<&str>) -> Self {
        let url = |ip: IpAddr| match ip {
            IpAddr::V4(ip) => url_of(tls, &ip.to_string(), bound.port()),
            IpAddr::V6(ip) => url_of(tls, &format!("[{ip}]"), bound.port()),
        };
        let (own, shared) = match (domain.map(|name| url_of(true, name, bound.port())), bound.ip())
        {
            (Some(named), _) => (named.clone(), Some(named)),
            (None, ip) if ip.is_unspecified() => {
                (url(Ipv4Addr::LOCALHOST.into()), lan_address().map(url))
            }
            (None, ip) => (url(ip), (!ip.is_loopback()).then(|| url(ip))),
        };
        Self { own, shared, bound }
    }

    /// The first line of standard output is for scripts too, so it keeps its form.
    pub fn announce(&self, is_private: bool) {
        let mut text = format!("Ninefold is ready at {}\n", self.own);
        if self.bound.ip().is_loopback() {
            let port = self.bound.port();
            text += &format!(
                "Only this computer can reach it. To let others in, add --listen 0.0.0.0:{port}\n"
            );
        } else if let Some(url) = &self.shared {
            text += &format!("Other devices open {url}\n{}", qr_code(url));
        }
        if is_private {
            text += "It is private, until it is started with --private=false.\n\
                     For a link that lets people in, run: ninefold admin invite\n";
        }
        std::io::stdout().write_all(text.as_bytes()).ok();
    }
}

fn lan_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter().filter(|it| it.is_oper_up());
    likeliest(interfaces.map(|it| (it.ip(), it.name)))
}

fn likeliest(interfaces: impl Iterator<Item = (IpAddr, String)>) -> Option<IpAddr> {
    let ranked = interfaces.filter_map(|(ip, name)| match ip {
        IpAddr::V4(v4) if !v4.is_loopback() && !v4.is_link_local() => {
            let is_virtual = VIRTUAL.iter().any(|it| name.to_lowercase().starts_with(it));
            Some(((is_virtual, !v4.is_private(), v4.octets()[0] != 192), ip))
        }
        _ => None,
    });
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, ip)| ip)
}

/// Two rows of modules to a line. A terminal is given the colours, whatever its theme.
fn qr_code(url: &str) -> String {
    let Ok(code) = QrCode::encode_text(url, QrCodeEcc::Low) else { return String::new() };
    let is_terminal = std::io::IsTerminal::is_terminal(&std::io::stdout());
    let (white_on_black, reset) = if is_terminal { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
    let places = -QUIET_ZONE..code.size() + QUIET_ZONE;
    let line = |y| {
        let glyph = |x| match (code.get_module(x, y), code.get_module(x, y + 1)) {
            (false, false) => '█',
            (false, true) => '▀',
            (true, false) => '▄',
            (true, true) => ' ',
        };
        format!("{white_on_black}{}{reset}\n", places.clone().map(glyph).collect::<String>())
    };
    places.clone().step_by(2).map(line).collect()
}

#[test]
fn the_address_for_phones_is_that_of_a_real_private_network() {
    let mut interfaces = vec![
        ("127.0.0.1", "lo"),
        ("169.254.3.3", "eth1"),
        ("192.168.122.1", "virbr0"),
        ("192.0.2.9", "eth0"),
        ("10.0.0.7", "eth2"),
        ("192.168.1.20", "wlan0"),
    ];
    for expected in
        [Some("192.168.1.20"), Some("10.0.0.7"), Some("192.0.2.9"), Some("192.168.122.1"), None]
    {
        let all = interfaces.iter().map(|&(ip, name)| (ip.parse().unwrap(), name.to_owned()));
        assert_eq!(likeliest(all).map(|it| it.to_string()).as_deref(), expected);
        interfaces.pop();
    }
}

#[test]
fn other_devices_are_given_the_domain_or_the_bound_address_and_never_loopback() {
    let shared = |bound: &str, domain| Addresses::new(bound.parse().unwrap(), false, domain).shared;
    assert_eq!(shared("192.168.1.20:8080", None).as_deref(), Some("http://192.168.1.20:8080"));
    assert_eq!(shared("0.0.0.0:443", Some("a.test")).as_deref(), Some("https://a.test"));
    assert_eq!(shared("127.0.0.1:8080", None), None);
}

#[test]
fn a_qr_code_is_dark_on_light_with_a_light_margin() {
    let code =
        qr_code("http://192.168.1.20:8080").replace("\x1b[97;40m", "").replace("\x1b[0m", "");
    let lines: Vec<_> = code.lines().collect();
    assert!(lines[..2].concat().chars().all(|it| it == '█'));
    // The top of the two squares by which a camera finds it.
    assert!(lines[2].starts_with("████ ▄▄▄▄▄ █") && lines[2].ends_with("█ ▄▄▄▄▄ ████"), "{code}");
}
