// Starts a page's WebAssembly, or says why it cannot. A panic is logged by its hook and ends in a trap, which is caught here.
(() => {
  const STALL_MS = 20000;
  // The smallest module with an externref, which is the newest thing that the program asks of WebAssembly.
  const WASM_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0];
  const LANGUAGES = ["en", "zh-Hans", "zh-Hant"];
  const MESSAGES = {
    "no-wasm": [
      "This page needs WebAssembly, which this browser lacks or has turned off, as Lockdown Mode does. Please open the link in another browser.",
      "此页面需要 WebAssembly，当前浏览器不支持或已将其关闭（例如锁定模式）。请换一个浏览器打开。",
      "此頁面需要 WebAssembly，目前的瀏覽器不支援或已將其關閉（例如封閉模式）。請改用其他瀏覽器開啟。",
    ],
    "too-old": [
      "This browser is too old for this page, which needs iOS 16.4 or Chrome 97. Please update it, or open the link on another device.",
      "当前浏览器版本太旧，此页面需要 iOS 16.4 或 Chrome 97 及以上。请升级，或换一台设备打开。",
      "目前的瀏覽器版本太舊，此頁面需要 iOS 16.4 或 Chrome 97 以上。請更新，或改用其他裝置開啟。",
    ],
    download: [
      "This page did not finish loading. Please check your connection and reload it.",
      "页面没有加载完成。请检查网络后刷新。",
      "頁面沒有載入完成。請檢查網路後重新整理。",
    ],
    crash: ["Something went wrong. Please reload the page.", "出了点问题，请刷新页面。", "出了點問題，請重新整理頁面。"],
  };
  const { dataset } = /** @type {HTMLScriptElement} */ (document.currentScript);
  /** The studio's pages that have programs of their own. */
  const pages = (dataset.pages || "").split(" ");
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  // The program measures the page, so it waits for the style sheets, which DOMContentLoaded does not.
  const styled = new Promise((resolve) => addEventListener("load", resolve));
  const notice = document.createElement("div");
  /** By the address of each program that has been asked for: whether it is running. @type {Map<string, boolean>} */
  const programs = new Map();
  const placeholder = parsed.then(() => document.getElementById("placeholder"));
  const reload = () => location.reload();

  /** @param {keyof typeof MESSAGES} failure */
  function report(failure) {
    if (notice.dataset.failure === "crash") return;
    notice.dataset.failure = failure;
    notice.setAttribute("role", "alert");
    notice.style.cssText =
      "position:fixed;inset:0;z-index:99;display:grid;place-content:center;place-content:safe center;gap:2vmin;padding:4vmin;overflow:auto;" +
      "background:#7a0e14;color:#fbe7b4;font:clamp(.6rem,5vmin,1.1rem)/1.3 system-ui;text-align:center";
    const paragraphs = MESSAGES[failure].map((textContent, index) =>
      Object.assign(document.createElement("p"), { textContent, lang: LANGUAGES[index] }),
    );
    paragraphs.forEach(({ style }) => (style.margin = "0"));
    notice.textContent = "";
    notice.append(...paragraphs);
    if (failure === "download" || failure === "crash") {
      const button = Object.assign(document.createElement("button"), { textContent: "Reload · 刷新 · 重新整理", onclick: reload });
      notice.appendChild(button).style.cssText = "padding:.7em;border:0;border-radius:2em;background:#fbe7b4;color:#7a0e14;font:inherit";
    }
    parsed.then(() => document.body.append(notice));
  }

  /** Unlike a stall, this is final, so a host page hears of it too. @param {keyof typeof MESSAGES} failure */
  function giveUp(failure) {
    report(failure);
    if (parent !== window) parent.postMessage({ source: "koi-scratch", type: "error", id: "", message: MESSAGES[failure][0] }, "*");
  }

  /** @param {Response} response */
  function checkDownload(response) {
    // A cached page may name files that a new release has removed. Reloading fetches the page afresh.
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (response.status === 404 && /navigate|back/.test(visit && visit.type)) return new Promise(reload);
    return response.ok ? response : Promise.reject(new TypeError(response.statusText));
  }

  /** The script and the module that the address calls for. */
  function programFiles() {
    const [, page] = /^#(\w+)(\?|$)/.exec(location.hash) || [];
    const files = pages.includes(page) ? [`studio-${page}.js`, `studio-${page}_bg.wasm`] : [dataset.js, dataset.wasm];
    // In a sandboxed frame, `import` has no base address of its own.
    return files.map((file) => new URL(String(file), document.baseURI).href);
  }

  /** Shows the placeholder, and any word of a slow download, only while the present page's program is missing. */
  function followPrograms() {
    const isRunning = programs.get(programFiles()[0]);
    if (isRunning && notice.dataset.failure === "download") notice.remove();
    placeholder.then((element) => {
      if (element && isRunning) element.remove();
      else if (element && !element.isConnected) document.body.append(element);
    });
  }

  function start() {
    const [js, wasm] = programFiles();
    if (programs.has(js)) return;
    programs.set(js, false);
    const isAwaited = () => programFiles()[0] === js;
    addEventListener("error", ({ filename, error }) => {
      if ([js, wasm].includes(filename) || error instanceof WebAssembly.RuntimeError) giveUp("crash");
    });
    const stalled = setTimeout(() => isAwaited() && report("download"), STALL_MS);
    // The card page has started the download already, unless it is an exported file.
    const { download = fetch(wasm) } = /** @type {{ download?: Promise<Response> }} */ (window);
    const script = import(js);
    // Its failure is reported below, after the module's, which may call for a reload instead.
    script.catch(() => 0);
    download
      .then(checkDownload)
      .then((response) => Promise.all([script, response, styled]))
      .then(([program, response]) => program.default({ module_or_path: response }))
      .then(() => {
        programs.set(js, true);
        followPrograms();
      })
      .catch((error) => {
        programs.delete(js);
        // A cut download fails to fetch or to compile, which Firefox may call internal, and a stale one fails to link.
        const isDownload = ["TypeError", "CompileError", "InternalError", "LinkError"].includes(Object(error).name);
        if (isAwaited()) giveUp(isDownload ? "download" : "crash");
        console.error(error);
      })
      .then(() => clearTimeout(stalled));
  }

  document.documentElement.dataset.booted = "";
  const policy = document.querySelector("meta[http-equiv]");
  if (policy instanceof HTMLMetaElement) {
    const content = policy.content.split("http: https:").join(new URL(programFiles()[0]).origin);
    policy.after(Object.assign(policy.cloneNode(), { content }));
  }

  if (/[?&;]embed\b/.test(location.search)) document.documentElement.dataset.embed = "";
  if (typeof WebAssembly !== "object") return giveUp("no-wasm");
  if (!document.adoptedStyleSheets || !WebAssembly.validate(new Uint8Array(WASM_PROBE))) return giveUp("too-old");

  start();
  if (dataset.pages) {
    addEventListener("hashchange", () => {
      start();
      followPrograms();
    });
  }
})();
