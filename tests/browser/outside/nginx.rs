//! The site's zip, unpacked behind nginx with the manual's configuration.

use super::*;
use serde_json::json;

crate::cases![Once: the_zip_works_behind_nginx_compressed_and_cached];

fn start_nginx() -> Server {
    let folder = scratch_folder().join("nginx");
    let site = folder.join("site");
    std::fs::create_dir_all(&site).unwrap();
    let zip = project_root().join("release/koi-scratch-site.zip");
    run(Command::new("unzip")
        .arg("-qo")
        .arg(zip)
        .arg("-d")
        .arg(&site));
    Server::start(|port| {
        let manual = example("docs/hosting.md", "nginx")
            .replace("listen 80;", &format!("listen 127.0.0.1:{port};"))
            .replace("/var/www/koi-scratch", site.to_str().unwrap());
        let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {kind};"))
            .concat();
        // What a system's own nginx.conf has round a site's.
        let config = format!(
            "daemon off; master_process off; pid nginx.pid; events {{}}
             http {{ include /etc/nginx/mime.types; access_log off; {temporary} {manual} }}"
        );
        std::fs::write(folder.join("nginx.conf"), config).unwrap();
        let mut command = Command::new("nginx");
        command
            .args(["-e", "stderr", "-c", "nginx.conf", "-p"])
            .arg(&folder);
        command
    })
}

fn the_zip_works_behind_nginx_compressed_and_cached(tab: &Tab) {
    let nginx = start_nginx();
    tab.open(&format!("{}studio.html#make", nginx.url));
    tab.wait_for("$('.workspace')");
    tab.open(&format!("{}#prize=Tea", nginx.url));
    tab.wait_for_state("covered");
    tab.scratch(&sweep(16));
    tab.wait_until_bare();
    tab.wait_for_pond();

    let headers_of = |address: &str| {
        tab.eval(&format!(
            "await fetch({address}).then(({{ headers }}) =>
               ['content-type', 'content-encoding', 'cache-control'].map((name) => headers.get(name)))"
        ))
    };
    let lasting = "public, max-age=31536000, immutable";
    assert_eq!(
        headers_of("$('[data-wasm]').dataset.wasm"),
        json!(["application/wasm", "gzip", lasting])
    );
    assert_eq!(
        headers_of("$('[rel=stylesheet]').href"),
        json!(["text/css", "gzip", lasting])
    );
    assert_eq!(
        headers_of("'index.html'"),
        json!(["text/html", "gzip", "no-cache"])
    );
    assert_eq!(headers_of("'koi-scratch.js'")[2], "no-cache");
    let rules = tab.text("await (await fetch('_headers')).text()");
    assert!(rules.contains(&format!("_bg.wasm\n  Cache-Control: {lasting}")));

    let frame = format!(
        "<iframe sandbox=allow-scripts width=300 height=400 src='{}?embed#prize=Tea'></iframe>",
        nginx.url
    );
    let _host = tab.open_host(&frame);
    tab.wait_for("count('ready')");
}
