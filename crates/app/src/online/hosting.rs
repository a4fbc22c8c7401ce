//! The same server that a club runs, inside the app. It listens only after the player asks.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use komadai_server::{Config, Database, Server, StartError};

use super::address::DEVICE;
use super::{Lobby, Online, OnlineError};
use crate::lock;

pub(super) struct Hosting {
    server: Server,
}

impl Hosting {
    async fn start(database: PathBuf, listen: SocketAddr) -> Result<Self, StartError> {
        let mut config = Config::new(Database::Sqlite(database));
        config.listen = listen;
        let server = match Server::start(config.clone()).await {
            // The usual port keeps old links working, but any other will do.
            Err(StartError::Listen { .. }) => {
                config.listen.set_port(0);
                Server::start(config).await
            }
            started => started,
        };
        server.map(|server| Self { server })
    }

    /// Where this app reaches it.
    pub(super) fn own_address(&self) -> String {
        self.address_with(Ipv4Addr::LOCALHOST.into())
    }

    /// Where friends reach it. Looked up each time, as the device may have changed networks.
    pub(super) fn friends_address(&self) -> Option<String> {
        if !self.server.address().ip().is_unspecified() {
            return Some(self.own_address());
        }
        // This asks the system for its interfaces, and sends nothing.
        let interfaces = if_addrs::get_if_addrs().ok()?;
        let usable = interfaces
            .iter()
            .filter(|interface| interface.is_oper_up() && !interface.is_p2p());
        Some(self.address_with(likeliest(usable.map(if_addrs::Interface::ip))?.into()))
    }

    fn address_with(&self, if_unspecified: IpAddr) -> String {
        let mut address = self.server.address();
        if address.ip().is_unspecified() {
            address.set_ip(if_unspecified);
        }
        format!("http://{address}")
    }
}

/// Homes use 192.168 and offices 10, while 172.16 is mostly containers' own.
fn likeliest(addresses: impl Iterator<Item = IpAddr>) -> Option<Ipv4Addr> {
    let candidates = addresses.filter_map(|address| match address {
        IpAddr::V4(address) if !address.is_loopback() => Some(address),
        _ => None,
    });
    candidates.min_by_key(|address| match address.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if address.is_private() => 2,
        _ if address.is_link_local() => 4,
        _ => 3,
    })
}

impl Online {
    /// Starts hosting, and makes this device the server for new boards.
    pub async fn host(&self, name: &str) -> Result<Lobby, OnlineError> {
        let _alone = self.0.starting_to_host.lock().await;
        let was_hosting = lock(&self.0.hosting).is_some();
        if !was_hosting {
            let options = &self.0.options;
            let started = Hosting::start(options.hosted_database.clone(), options.host_on).await;
            let hosting = started.map_err(|error| OnlineError::CannotHost {
                detail: error.to_string(),
            })?;
            hosting.friends_address().ok_or(OnlineError::NoNetwork)?;
            *lock(&self.0.hosting) = Some(hosting);
        }
        let chosen = self.choose_server(DEVICE, name).await;
        if chosen.is_err() && !was_hosting {
            self.stop_hosting().await;
        }
        self.reconnect();
        chosen
    }

    /// The games are kept, and their clocks stand still until hosting starts again.
    pub async fn stop_hosting(&self) {
        let hosting = lock(&self.0.hosting).take();
        if let Some(hosting) = hosting {
            hosting.server.stop().await;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::likeliest;

    #[test]
    fn friends_are_given_the_home_networks_address() {
        let pick = |addresses: &[&str]| {
            likeliest(addresses.iter().map(|address| address.parse().unwrap()))
        };
        assert_eq!(
            pick(&["127.0.0.1", "172.17.0.1", "192.168.1.5", "10.8.0.2"]),
            "192.168.1.5".parse().ok()
        );
        assert_eq!(pick(&["127.0.0.1", "::1"]), None);
    }
}
