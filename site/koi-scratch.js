// <koi-scratch>: the card's iframe as an element. docs/embedding.md is its manual.

/** @implements {KoiScratchControls} */
class KoiScratch extends HTMLElement {
  /** @type {(keyof KoiScratchCard)[]} */
  static fields = [
    "id", "title", "to", "sender", "prize", "message", "code", "link", "theme", "cover", "reward",
    "frame", "brush", "threshold", "game", "win", "koi", "seed", "lang",
  ];
  static observedAttributes = [...KoiScratch.fields, "locked"];
  static #site = /** @type {HTMLScriptElement} */ (document.currentScript).src;

  #frame = document.createElement("iframe");
  /** Commands wait here until the card is ready. @type {object[] | undefined} */
  #waiting = [];
  /** What `load` was last given, which outranks the attributes. @type {KoiScratchCard | undefined} */
  #loaded;
  #isStale = false;

  constructor() {
    super();
    const styles = new CSSStyleSheet();
    styles.replaceSync(
      ":host{display:block}:host([hidden]){display:none}" +
        "iframe{display:block;width:100%;height:100%;min-height:var(--koi-height,var(--suited,0));border:0;color-scheme:light}",
    );
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [styles];
    shadow.append(this.#frame);
    this.#frame.setAttribute("allow", "clipboard-write");
    this.#frame.setAttribute("loading", "lazy");
  }

  connectedCallback() {
    addEventListener("message", this.#hear);
    // Putting an iframe in a page loads it afresh.
    const options = new URLSearchParams({ embed: "", renderer: this.getAttribute("renderer") ?? "" });
    const fields = new URLSearchParams(this.#attributes());
    const isBlank = [...fields.keys()].every((field) => field === "id");
    this.#waiting ??= this.#loaded ? [{ type: "load", card: this.#loaded }] : [];
    this.#frame.title = this.title || "Scratch card · 刮刮卡";
    this.#frame.src = new URL(`index.html?${options}#${isBlank || this.#loaded ? "" : fields}`, KoiScratch.#site).href;
    if (this.hasAttribute("locked")) this.#waiting.unshift({ type: "lock" });
  }

  disconnectedCallback() {
    removeEventListener("message", this.#hear);
    this.#frame.removeAttribute("src");
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    if (!this.#frame.src) return;
    if (name === "locked") return this.#send({ type: this.hasAttribute(name) ? "lock" : "unlock" });
    // Several attributes set together make one new card.
    if (!this.#isStale) queueMicrotask(() => this.#isStale && this.load(this.#attributes()));
    this.#isStale = true;
  }

  /** @param {KoiScratchCard} card */
  load(card) {
    this.#isStale = false;
    this.#loaded = this.#withAddresses(card);
    this.#send({ type: "load", card: this.#loaded });
  }

  reset() {
    this.#send({ type: "reset" });
  }

  reveal() {
    this.#send({ type: "reveal" });
  }

  lock() {
    this.toggleAttribute("locked", true);
  }

  unlock() {
    this.toggleAttribute("locked", false);
  }

  #attributes() {
    const given = KoiScratch.fields.filter((field) => this.hasAttribute(field));
    return this.#withAddresses(Object.fromEntries(given.map((field) => [field, String(this.getAttribute(field))])));
  }

  /**
   * A picture's path is meant from this page, not from the card's.
   * @template {KoiScratchCard} Card
   * @param {Card} card
   */
  #withAddresses(card) {
    const resolved = { ...card };
    for (const field of /** @type {const} */ (["cover", "reward"])) {
      // Where `new URL` would throw, a link keeps a bad address as it is, for the card to report.
      const link = Object.assign(document.createElement("a"), { href: card[field] });
      if (/[./]/.test(`${card[field]}`)) resolved[field] = link.href;
    }
    return resolved;
  }

  /** @param {object} command */
  #send(command) {
    if (this.#isStale) this.load(this.#attributes());
    if (this.#waiting) this.#waiting.push(command);
    else this.#frame.contentWindow?.postMessage({ source: "koi-scratch", ...command }, "*");
  }

  /** @param {MessageEvent} event */
  #hear = ({ source, data }) => {
    if (source !== this.#frame.contentWindow || data?.source !== "koi-scratch") return;
    if (data.type === "resize") this.#frame.style.setProperty("--suited", `${data.height}px`);
    // A card that cannot be read never gets ready, but still takes another.
    if (data.type === "ready" || data.type === "error") {
      const waiting = this.#waiting ?? [];
      this.#waiting = undefined;
      waiting.forEach((command) => this.#send(command));
    }
    this.dispatchEvent(new CustomEvent(data.type, { detail: data }));
  };
}

customElements.define("koi-scratch", KoiScratch);
