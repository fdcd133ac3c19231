//! Starts each engine's WebDriver server.

use crate::site::INSECURE_HOST;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Chromium,
    Firefox,
    WebKit,
}

/// A child that does not outlive its owner.
pub struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Driver {
    pub url: String,
    pub capabilities: Value,
    _processes: Vec<Process>,
}

impl Engine {
    pub const ALL: [Self; 3] = [Self::Chromium, Self::Firefox, Self::WebKit];

    pub fn name(self) -> &'static str {
        ["chromium", "firefox", "webkit"][self as usize]
    }

    pub fn is_installed(self) -> bool {
        let has_display = self == Self::Chromium || cfg!(target_os = "macos") || is_on_path("Xvfb");
        is_on_path(self.driver_name()) && has_display
    }

    fn driver_name(self) -> &'static str {
        ["chromedriver", "geckodriver", "WebKitWebDriver"][self as usize]
    }

    pub(crate) fn start(self, chromium_flags: &[&str]) -> Driver {
        let port = TcpListener::bind("127.0.0.1:0")
            .unwrap()
            .local_addr()
            .unwrap()
            .port();
        let mut command = Command::new(self.driver_name());
        command
            .arg(format!("--port={port}"))
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        // WebKitGTK's threads for painting on a GPU crash in Mesa's software stand-in for one.
        command.env("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1");
        let mut processes = Vec::new();
        // Only Chromium has WebGL2 without a display.
        if self != Self::Chromium && is_on_path("Xvfb") {
            let (server, display) = start_display();
            command
                .env("DISPLAY", display)
                .env_remove("WAYLAND_DISPLAY");
            processes.push(server);
        }
        processes.insert(0, Process(command.spawn().unwrap()));
        let is_listening = |_| {
            std::thread::sleep(Duration::from_millis(50));
            TcpStream::connect(("127.0.0.1", port)).is_ok()
        };
        assert!(
            (0..400).any(is_listening),
            "{} did not start",
            self.driver_name()
        );
        Driver {
            url: format!("http://127.0.0.1:{port}"),
            capabilities: self.capabilities(chromium_flags),
            _processes: processes,
        }
    }

    fn capabilities(self, chromium_flags: &[&str]) -> Value {
        match self {
            Self::Chromium => {
                let host_rule = format!("--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1");
                let mut args = vec![
                    "--headless",
                    "--enable-unsafe-swiftshader",
                    "--window-size=1700,1100",
                    "--lang=en-US",
                    "--no-first-run",
                    "--disable-quic",
                    "--disable-background-networking",
                    "--disable-component-update",
                    "--disable-sync",
                    "--disable-dev-shm-usage",
                    "--enable-precise-memory-info",
                    "--no-proxy-server",
                    &host_rule,
                ];
                args.extend(chromium_flags);
                // Chromium's sandbox refuses to run as root.
                if Command::new("id")
                    .arg("-u")
                    .output()
                    .is_ok_and(|id| id.stdout == b"0\n")
                {
                    args.push("--no-sandbox");
                }
                json!({ "goog:chromeOptions": { "args": args } })
            }
            Self::Firefox => {
                let prefs = json!({
                    "webgl.force-enabled": true,
                    "network.dns.localDomains": INSECURE_HOST,
                    "network.proxy.type": 0,
                });
                json!({ "moz:firefoxOptions": { "prefs": prefs } })
            }
            Self::WebKit => json!({}),
        }
    }
}

fn is_on_path(program: &str) -> bool {
    which::which(program).is_ok()
}

fn start_display() -> (Process, String) {
    let arguments = [
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1700x1200x24",
        "-nolisten",
        "tcp",
    ];
    let mut server = Command::new("Xvfb")
        .args(arguments)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let number = BufReader::new(server.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    (Process(server), format!(":{number}"))
}
