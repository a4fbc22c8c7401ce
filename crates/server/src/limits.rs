//! How often anybody may do anything. Each node counts for itself.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Mutex;

use axum::http::HeaderMap;
use ipnet::IpNet;
use komadai_protocol::online::ServerRefusalCode as Code;

use crate::clock::Clock;
use crate::failure::Failure;
use crate::lock;

/// `burst` times at once, and as many again in every `seconds`.
#[derive(Clone, Copy)]
pub(crate) struct Rate {
    burst: i64,
    seconds: i64,
}

pub(crate) const SOCKET_MESSAGES: Rate = Rate {
    burst: 100,
    seconds: 20,
};

/// What is left of a rate, kept as the time at which all of it will be back.
#[derive(Clone, Copy, Default)]
pub(crate) struct Allowance {
    whole_at: i64,
}

impl Allowance {
    pub(crate) fn spend(&mut self, rate: Rate, now: i64) -> Result<(), Failure> {
        let period_ms = rate.seconds * 1000;
        let whole_at = self.whole_at.max(now) + period_ms / rate.burst;
        if whole_at > now + period_ms {
            return Err(Code::RateLimited.into());
        }
        self.whole_at = whole_at;
        Ok(())
    }
}

/// An allowance for each key. Unlike the usual libraries' it can be read without being spent,
/// which is what limits wrong codes while right ones stay free.
pub(crate) struct Limiter<K> {
    rate: Option<Rate>,
    clock: Clock,
    allowances: Mutex<HashMap<K, Allowance>>,
}

impl<K: Hash + Eq> Limiter<K> {
    fn new(rate: Option<Rate>, clock: &Clock) -> Self {
        Self {
            rate,
            clock: clock.clone(),
            allowances: Mutex::default(),
        }
    }

    pub(crate) fn spend(&self, key: K) -> Result<(), Failure> {
        let Some(rate) = self.rate else { return Ok(()) };
        lock(&self.allowances)
            .entry(key)
            .or_default()
            .spend(rate, self.clock.now())
    }

    pub(crate) fn is_spent(&self, key: &K) -> bool {
        let Some(rate) = self.rate else { return false };
        let mut copy = lock(&self.allowances).get(key).copied().unwrap_or_default();
        copy.spend(rate, self.clock.now()).is_err()
    }

    fn forget_whole(&self) {
        let now = self.clock.now();
        lock(&self.allowances).retain(|_, allowance| allowance.whole_at > now);
    }
}

/// The limits by address leave room for a club that shares one.
pub(crate) struct Limits {
    pub enabled: bool,
    pub requests: Limiter<IpAddr>,
    pub guests: Limiter<IpAddr>,
    pub wrong_codes: Limiter<IpAddr>,
    pub sign_ins: Limiter<IpAddr>,
    pub sign_ins_by_account: Limiter<String>,
    pub boards_by_player: Limiter<String>,
    pub commands_by_player: Limiter<String>,
}

impl Limits {
    pub(crate) fn new(enabled: bool, clock: &Clock) -> Self {
        let rate = |burst, seconds| enabled.then_some(Rate { burst, seconds });
        Self {
            enabled,
            requests: Limiter::new(rate(1000, 20), clock),
            guests: Limiter::new(rate(60, 600), clock),
            wrong_codes: Limiter::new(rate(20, 600), clock),
            sign_ins: Limiter::new(rate(20, 600), clock),
            sign_ins_by_account: Limiter::new(rate(10, 600), clock),
            boards_by_player: Limiter::new(rate(30, 600), clock),
            commands_by_player: Limiter::new(enabled.then_some(SOCKET_MESSAGES), clock),
        }
    }

    /// Frees the memory of everybody who has been quiet for long enough.
    pub(crate) fn tidy(&self) {
        for limiter in [
            &self.requests,
            &self.guests,
            &self.wrong_codes,
            &self.sign_ins,
        ] {
            limiter.forget_whole();
        }
        for limiter in [
            &self.sign_ins_by_account,
            &self.boards_by_player,
            &self.commands_by_player,
        ] {
            limiter.forget_whole();
        }
    }
}

/// Who is behind a request. Each proxy appends its own peer to `X-Forwarded-For`, so the list is
/// read from the right and only for as long as trusted proxies wrote it.
pub(crate) fn client_address(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let mut hops = lines
        .flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','))
        .map(read_hop);
    let mut client = peer.to_canonical();
    while proxies.iter().any(|proxy| proxy.contains(&client)) {
        let Some(Some(hop)) = hops.next() else { break };
        client = hop.to_canonical();
    }
    match client {
        // One subscriber has a whole /64.
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        IpAddr::V4(_) => client,
    }
}

fn read_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = std::str::from_utf8(hop).ok()?.trim();
    hop.parse()
        .or_else(|_| {
            hop.parse()
                .map(|with_port: std::net::SocketAddr| with_port.ip())
        })
        .ok()
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderMap;

    use super::client_address;

    fn client(peer: &str, forwarded: &str) -> String {
        let mut headers = HeaderMap::new();
        headers.insert("x-forwarded-for", forwarded.parse().unwrap());
        let proxies = ["10.0.0.0/8".parse().unwrap()];
        client_address(peer.parse().unwrap(), &headers, &proxies).to_string()
    }

    #[test]
    fn only_a_trusted_proxy_is_believed() {
        assert_eq!(client("192.0.2.1", "192.0.2.9"), "192.0.2.1");
        assert_eq!(client("10.0.0.1", "192.0.2.9"), "192.0.2.9");
        assert_eq!(client("::ffff:10.0.0.1", "192.0.2.9:4711"), "192.0.2.9");
    }

    #[test]
    fn what_the_client_wrote_in_front_is_ignored() {
        assert_eq!(
            client("10.0.0.1", "192.0.2.7, 192.0.2.9, 10.0.0.2"),
            "192.0.2.9"
        );
        assert_eq!(client("10.0.0.1", "192.0.2.7, nonsense"), "10.0.0.1");
    }

    #[test]
    fn an_ipv6_network_counts_as_one_client() {
        assert_eq!(client("2001:db8::1", ""), client("2001:db8::ffff", ""));
    }
}
