//! The npm package in new Vite apps, whose components are the manual's examples.

use super::*;
use std::path::Path;

crate::cases![
    Once: the_package_works_in_a_new_react_app,
    Once: the_package_works_in_a_new_vue_app,
];

const PAGE: &str = "<!doctype html><div id=app></div><script type=module src=/main.js></script>";
const TYPE_CHECK: &str = "--noEmit --strict --skipLibCheck false --jsx react-jsx --module preserve --types koi-scratch/react";

fn the_package_works_in_a_new_react_app(tab: &Tab) {
    let main = "import { createElement, StrictMode } from 'react';
        import { createRoot } from 'react-dom/client';
        import Gift from './Gift.tsx';
        createRoot(document.querySelector('#app')).render(createElement(StrictMode, null, createElement(Gift)));";
    let config = "import react from '@vitejs/plugin-react'; export default { plugins: [react()] };";
    let app = new_app(
        "react",
        "react@19 react-dom@19 @types/react@19 @vitejs/plugin-react typescript",
        [
            ("main.js", main),
            ("vite.config.js", config),
            ("Gift.tsx", &example("docs/embedding.md", "tsx")),
        ],
    );
    run(Command::new("npx")
        .arg("tsc")
        .args(TYPE_CHECK.split(' '))
        .arg("Gift.tsx")
        .current_dir(&app));
    scratch_in_development_and_built(tab, &app);
}

fn the_package_works_in_a_new_vue_app(tab: &Tab) {
    let main = "import { createApp } from 'vue'; import Gift from './Gift.vue'; createApp(Gift).mount('#app');";
    let app = new_app(
        "vue",
        "vue@3 @vitejs/plugin-vue",
        [
            ("main.js", main),
            ("vite.config.js", &example("docs/embedding.md", "js")),
            ("Gift.vue", &example("docs/embedding.md", "vue")),
        ],
    );
    scratch_in_development_and_built(tab, &app);
}

fn new_app(name: &str, packages: &str, files: [(&str, &str); 3]) -> PathBuf {
    let app = scratch_folder().join(name);
    std::fs::create_dir_all(&app).unwrap();
    for (file, text) in files.into_iter().chain([
        ("index.html", PAGE),
        ("package.json", r#"{ "type": "module" }"#),
    ]) {
        std::fs::write(app.join(file), text).unwrap();
    }
    let tarball = project_root().join("release/koi-scratch.tgz");
    let install = ["install", "--silent", "--no-audit", "--no-fund", "vite"];
    run(Command::new("npm")
        .args(install)
        .args(packages.split(' '))
        .arg(tarball)
        .current_dir(&app));
    // As a server that renders the page would.
    run(Command::new("node")
        .args(["--eval", "await import('koi-scratch')"])
        .current_dir(&app));
    app
}

fn scratch_in_development_and_built(tab: &Tab, app: &Path) {
    let vite = |task: &str| {
        let mut command = Command::new("node");
        command
            .args(["node_modules/vite/bin/vite.js", task, "--logLevel=warn"])
            .current_dir(app);
        command
    };
    run(&mut vite("build"));
    for task in ["dev", "preview"] {
        let server = Server::start(|port| {
            let mut command = vite(task);
            command.args(["--host=127.0.0.1", &format!("--port={port}")]);
            command
        });
        tab.open(&server.url);
        tab.wait_for("$('koi-scratch button')?.closest('koi-scratch').shadowRoot?.querySelector('div[inert]')");
        scratch_element(tab);
        tab.wait_for("document.body.textContent.includes('You found it')");
        tab.wait_for("!$('koi-scratch').shadowRoot.querySelector('div[inert]')");
        tab.click("koi-scratch button");
        tab.wait_for("$('koi-scratch button').textContent.includes('Added')");
    }
}
