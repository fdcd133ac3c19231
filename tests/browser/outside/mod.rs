//! What scripts/release-check installs outside the checkout, from the files in `release/`.

pub mod nginx;
pub mod npm;

use crate::tab::*;
use koi_harness::{Pointer, project_root};
use std::path::PathBuf;
use std::process::{Child, Command};

/// A folder of the script's making.
fn scratch_folder() -> PathBuf {
    std::env::var_os("KOI_OUTSIDE")
        .expect("run scripts/release-check outside")
        .into()
}

/// The block of code that follows a fence such as "```jsx" in a page of the manual.
fn example(document: &str, language: &str) -> String {
    let text = std::fs::read_to_string(project_root().join(document)).unwrap();
    let (_, rest) = text.split_once(&format!("```{language}\n")).unwrap();
    rest.split("```").next().unwrap().to_owned()
}

fn run(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?}");
}

/// A server on loopback, which stops when this is dropped.
struct Server {
    process: Child,
    url: String,
}

impl Server {
    /// `command` is given a free port.
    fn start(command: impl FnOnce(u16) -> Command) -> Self {
        let address = std::net::TcpListener::bind("127.0.0.1:0")
            .unwrap()
            .local_addr()
            .unwrap();
        let server = Self {
            process: command(address.port()).spawn().unwrap(),
            url: format!("http://{address}/"),
        };
        let is_up = |_| {
            std::thread::sleep(std::time::Duration::from_millis(100));
            std::net::TcpStream::connect(address).is_ok()
        };
        assert!((0..300).any(is_up), "the server did not start");
        server
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// Scratches away the foil of the page's one element.
fn scratch_element(tab: &Tab) {
    tab.wait_for("$('koi-scratch')?.shadowRoot?.firstChild.contentDocument?.querySelector('[data-state=covered]')");
    tab.scratch_with(
        Pointer::Touch,
        tab.frame_of("koi-scratch"),
        &[&[[0.5, 0.5]], &sweep(14)[..]].concat(),
    );
}
