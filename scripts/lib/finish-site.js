// Turns Trunk's output in dist/ into the site that ships: node finish-site.js CARD_WASM_WITH_NAMES
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { shrinkWasm } from "./shrink-wasm.js";

// Added here rather than in the pages' source, as `trunk serve` reloads through an inline script.
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src * data: blob:",
  "connect-src 'self'",
  "frame-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const files = readdirSync("dist");

/**
 * @param {string} name
 * @param {(text: string) => string} change
 */
function rewrite(name, change) {
  writeFileSync(`dist/${name}`, change(readFileSync(`dist/${name}`, "utf8")));
}

const glueName = String(files.find((name) => /^card-\w+\.js$/.test(name)));
rewrite(glueName, (glue) => shrinkWasm(process.argv[2], `dist/${glueName.replace(".js", "_bg.wasm")}`, glue));

for (const name of files.filter((name) => name.endsWith(".js"))) {
  const format = ["boot.js", "koi-scratch.js"].includes(name) ? "iife" : "esm";
  // boot.js must get as far as its message in a browser too old for the rest.
  const target = name === "boot.js" ? "chrome63" : "chrome97";
  rewrite(name, (script) => transformSync(script, { minify: true, treeShaking: true, charset: "utf8", format, target }).code);
}

// Trunk gives the studio's files no hash, and a cache must never pair one release's glue with another's module.
const studioHash = createHash("sha256").update(readFileSync("dist/studio_bg.wasm")).digest("hex").slice(0, 16);
for (const ending of [".js", "_bg.wasm"]) {
  const [plain, hashed] = [`studio${ending}`, `studio-${studioHash}${ending}`];
  renameSync(`dist/${plain}`, `dist/${hashed}`);
  rewrite("studio.html", (page) => page.replaceAll(plain, hashed));
}

for (const name of files.filter((name) => name.endsWith(".html"))) {
  // In a sandboxed frame WebKit matches nothing to 'self'. boot.js narrows these to the site's origin, which only it knows.
  const policy = name === "index.html" ? POLICY.replaceAll("'self'", "'self' http: https:") : POLICY;
  rewrite(name, (page) => page.replace(/<meta charset.*?>/, `$&<meta http-equiv="Content-Security-Policy" content="${policy}">`));
}

const siteUrl = process.env.SITE_URL?.replace(/\/?$/, "/");
if (siteUrl) rewrite("index.html", (page) => page.replace(/"?preview\.jpg"?/, `"${new URL("preview.jpg", siteUrl)}"`));
