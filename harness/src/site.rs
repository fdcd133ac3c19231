//! A static host on loopback for `dist/` and for files that a test adds.

use flate2::{Compression, write::GzEncoder};
use std::collections::{BTreeMap, HashMap};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tiny_http::{Header, Request, Response, Server};

/// Everything is served from a sub-path, so that an absolute address in the site would fail.
const BASE: &str = "/some/where/";

const ERROR_PATH: &str = "page-error";

/// Browsers are started with this mapped to loopback.
pub(crate) const INSECURE_HOST: &str = "plain.test";

/// The release build, or the folder that `KOI_SITE` names.
pub fn site_folder() -> PathBuf {
    std::env::var_os("KOI_SITE").map_or_else(|| project_root().join("dist"), PathBuf::from)
}

pub fn project_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

#[derive(Default)]
struct State {
    files: HashMap<String, Vec<u8>>,
    delays: Vec<(String, Duration)>,
    refused: Vec<String>,
    headers: Vec<(String, String)>,
    prelude: String,
    is_gzipped: bool,
    /// By the plain bytes. A real host has these ready, so compressing must not count as a page's time.
    gzipped: BTreeMap<Vec<u8>, Vec<u8>>,
    drops_html_endings: bool,
    served: Vec<(String, usize)>,
    page_errors: Vec<String>,
}

pub struct Site {
    folder: PathBuf,
    server: Arc<Server>,
    state: Arc<Mutex<State>>,
}

impl Site {
    /// Serves the site's folder from an origin of its own.
    pub fn start() -> Self {
        Self::start_in(site_folder())
    }

    /// The same for another build.
    pub fn start_in(folder: PathBuf) -> Self {
        assert!(
            folder.join("index.html").exists(),
            "run scripts/build first"
        );
        let site = Self {
            folder: folder.clone(),
            server: Arc::new(Server::http("127.0.0.1:0").unwrap()),
            state: Arc::default(),
        };
        let server = site.server.clone();
        let state = site.state.clone();
        std::thread::spawn(move || {
            for request in server.incoming_requests() {
                let state = state.clone();
                let folder = folder.clone();
                std::thread::spawn(move || respond(request, &state, &folder));
            }
        });
        site
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{BASE}{path}", self.server.server_addr())
    }

    /// The same file under a name that browsers do not trust as they do loopback. WebKit cannot be told of it.
    pub fn insecure_url(&self, path: &str) -> String {
        self.url(path).replacen("127.0.0.1", INSECURE_HOST, 1)
    }

    /// Adds a file, and returns its address.
    pub fn put(&self, path: &str, body: impl Into<Vec<u8>>) -> String {
        self.state
            .lock()
            .unwrap()
            .files
            .insert(path.to_owned(), body.into());
        self.url(path)
    }

    /// Holds back every file whose path ends so.
    pub fn delay(&self, ending: &str, delay: Duration) {
        self.state
            .lock()
            .unwrap()
            .delays
            .push((ending.to_owned(), delay));
    }

    /// Answers 404 for every file whose path ends so.
    pub fn refuse(&self, ending: &str) {
        self.state.lock().unwrap().refused.push(ending.to_owned());
    }

    /// Undoes every `refuse`.
    pub fn relent(&self) {
        self.state.lock().unwrap().refused.clear();
    }

    pub fn add_header(&self, name: &str, value: &str) {
        self.state
            .lock()
            .unwrap()
            .headers
            .push((name.to_owned(), value.to_owned()));
    }

    /// Adds JavaScript that every page runs before its own.
    pub fn add_prelude(&self, script: &str) {
        self.state.lock().unwrap().prelude += &format!("{{{script}}}\n");
    }

    /// Compresses as a production host would, with gzip at level 9.
    pub fn use_gzip(&self) {
        let mut state = self.state.lock().unwrap();
        state.is_gzipped = true;
        let files = std::fs::read_dir(&self.folder)
            .unwrap()
            .map(|entry| entry.unwrap().path());
        for file in files.filter(|file| file.is_file() && file.extension() != Some("gz".as_ref())) {
            let body = std::fs::read(file).unwrap();
            state
                .gzipped
                .entry(body)
                .or_insert_with_key(|body| gzip(body));
        }
    }

    /// Behaves as Cloudflare Pages documents: it obeys `_redirects`, sends `page.html` to `page` and
    /// `index.html` to its folder, and answers any unknown path with the front page.
    pub fn drop_html_endings(&self) {
        self.state.lock().unwrap().drops_html_endings = true;
    }

    /// A prelude with which any page or frame, of any site, tells this site of each error that it does not catch.
    pub fn error_reporter(&self) -> String {
        format!(
            "window.errors = [];
             // A panic's message is logged before its trap is thrown.
             let logged = '';
             const log = console.error;
             console.error = (...words) => ((logged = `${{words[0]}}`.slice(0, 400)), log(...words));
             const report = (error) => (errors.push(error), (new Image().src = '{}?' + encodeURIComponent(`${{error}} ${{logged}}`)));
             addEventListener('error', (event) => report(event.message));
             addEventListener('unhandledrejection', (event) => report(`${{event.reason}}`));",
            self.url(ERROR_PATH),
        )
    }

    pub fn page_errors(&self) -> Vec<String> {
        self.state.lock().unwrap().page_errors.clone()
    }

    /// The path and the bytes sent of every request since the last call.
    pub fn take_served(&self) -> Vec<(String, usize)> {
        std::mem::take(&mut self.state.lock().unwrap().served)
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        self.server.unblock();
    }
}

/// Where a host that drops endings sends a path, if anywhere.
fn redirect_of(path: &str, folder: &Path) -> Option<String> {
    let rules = std::fs::read_to_string(folder.join("_redirects")).unwrap_or_default();
    let by_rule = rules.lines().find_map(|rule| {
        let mut words = rule.split_whitespace().map(|word| word.strip_prefix('/'));
        (words.next()?? == path).then(|| words.next()?)?
    });
    let without_ending = path
        .strip_suffix("index.html")
        .or(path.strip_suffix(".html"));
    by_rule
        .or(without_ending.filter(|_| folder.join(path).exists()))
        .map(str::to_owned)
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn respond(request: Request, state: &Mutex<State>, folder: &Path) {
    let (path, query) = request
        .url()
        .split_at(request.url().find('?').unwrap_or(request.url().len()));
    let path = path.strip_prefix(BASE).unwrap_or("outside the site");
    let mut state = state.lock().unwrap();
    if path == ERROR_PATH {
        state.page_errors.push(query.to_owned());
    }
    if let Some(target) = redirect_of(path, folder).filter(|_| state.drops_html_endings) {
        let location = Header::from_bytes("Location", format!("{BASE}{target}{query}")).unwrap();
        _ = request.respond(Response::empty(308).with_header(location));
        return;
    }
    let is_known = |path: &str| {
        path == "prelude.js" || state.files.contains_key(path) || folder.join(path).is_file()
    };
    let path = match path {
        "" => "index.html".to_owned(),
        _ if !state.drops_html_endings || is_known(path) => path.to_owned(),
        _ if is_known(&format!("{path}.html")) => format!("{path}.html"),
        _ => "index.html".to_owned(),
    };
    let found = match path.as_str() {
        _ if path.contains("..") || state.refused.iter().any(|ending| path.ends_with(ending)) => {
            None
        }
        "prelude.js" => Some(state.prelude.clone().into_bytes()),
        _ => state
            .files
            .get(&path)
            .cloned()
            .or_else(|| std::fs::read(folder.join(&path)).ok()),
    };
    let (status, mut body) = found.map_or((404, Vec::new()), |body| (200, body));
    if path.ends_with(".html") && !state.prelude.is_empty() {
        let page = String::from_utf8(body).unwrap();
        let (head, rest) = page.split_at(page.find("<script").unwrap_or(page.len()));
        body = format!("{head}<script src=\"{BASE}prelude.js\"></script>{rest}").into_bytes();
    }
    let mime = mime_guess::from_path(&path).first_or_octet_stream();
    let charset = if mime.type_() == "text" {
        "; charset=utf-8"
    } else {
        ""
    };
    let mut headers = state.headers.clone();
    headers.push(("Content-Type".to_owned(), format!("{mime}{charset}")));
    if headers.iter().all(|(name, _)| name != "Cache-Control") {
        headers.push(("Cache-Control".to_owned(), "no-cache".to_owned()));
    }
    if state.is_gzipped {
        body = state
            .gzipped
            .entry(body)
            .or_insert_with_key(|body| gzip(body))
            .clone();
        headers.push(("Content-Encoding".to_owned(), "gzip".to_owned()));
    }
    let delay = state
        .delays
        .iter()
        .find(|(ending, _)| path.ends_with(ending))
        .map(|&(_, delay)| delay);
    state.served.push((path, body.len()));
    drop(state);

    std::thread::sleep(delay.unwrap_or_default());
    let mut response = Response::from_data(body).with_status_code(status);
    headers
        .into_iter()
        .for_each(|(name, value)| response.add_header(Header::from_bytes(name, value).unwrap()));
    // The browser may have moved on.
    _ = request.respond(response);
}
