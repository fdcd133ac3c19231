// <koi-scratch>: the card's iframe as an element. docs/embedding.md is its manual.
// It holds the state that its host wants, and brings the frame to that state whenever the frame is ready.
(() => {
  // A server that renders a page may import this too.
  if (typeof customElements === "undefined") return;

  /** @type {(keyof KoiScratchCard)[]} */
  const FIELDS = [
    "id", "title", "to", "sender", "prize", "message", "code", "link", "theme", "cover", "reward",
    "frame", "brush", "threshold", "game", "win", "koi", "seed", "lang", "emblem", "hint", "choices",
    "photo", "markings", "foil", "accent", "logo", "opens", "ends",
  ];
  // The heights are those that the card itself asks for, in src/bin/card/host/mod.rs.
  const STYLES = `
    :host { display: block; }
    :host([hidden]) { display: none; }
    iframe { display: block; width: 100%; aspect-ratio: 1 / 1.7; border: 0; color-scheme: light; }
    iframe { height: var(--koi-height, auto); min-height: 100%; max-height: var(--koi-height, 680px); }
    iframe.bare { aspect-ratio: 1 / 0.625; }
    div { display: none; }`;
  // The children set the size, and the frame lies over them. Nothing of theirs may rise above it, or spill out.
  const STYLES_OVER_CHILDREN = `
    :host { position: relative; display: block; isolation: isolate; width: fit-content; max-width: 100%; }
    :host([hidden]) { display: none; }
    iframe { position: absolute; inset: 0; z-index: 1; width: 100%; height: 100%; border: 0; border-radius: inherit; color-scheme: light; }
    iframe[inert] { pointer-events: none; }
    div { display: flow-root; height: 100%; border-radius: inherit; outline: 0; isolation: isolate; }
    div[inert] { contain: paint; -webkit-user-select: none; user-select: none; }
    div.unseen { visibility: hidden; opacity: 0; }`;
  const STORAGE_KEY = "koi-scratch:backups";
  /** A small share of the host's quota. */
  const STORAGE_CHARS = 200_000;

  // A module is no `currentScript`, and `import.meta` would stop this file from being a classic script.
  const script = /** @type {HTMLScriptElement | null} */ (document.currentScript);
  const site = script?.src ?? new Error().stack?.match(/https?:\/\/[^\s?#]+\//)?.[0];
  // The npm package names a card page of its own.
  const { koiScratchPage = new URL("index.html", site).href } = /** @type {{ koiScratchPage?: string }} */ (globalThis);

  /** @typedef {{ id: string, key?: string, scratches?: string, mustReset?: boolean }} Backup */
  /** Stands in for storage that is blocked or full. @type {Backup[] | undefined} */
  let unsavedBackups;

  /** Copies of saved scratches, and resets that no card has heard yet, newest first. @returns {Backup[]} */
  function readBackups() {
    try {
      return unsavedBackups ?? JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "[]").filter(Boolean);
    } catch {
      return [];
    }
  }

  /** @param {Backup[]} backups */
  function writeBackups(backups) {
    let chars = 0;
    const newest = backups.filter((backup) => (chars += JSON.stringify(backup).length) <= STORAGE_CHARS);
    try {
      if (newest.length) localStorage.setItem(STORAGE_KEY, JSON.stringify(newest));
      else localStorage.removeItem(STORAGE_KEY);
      unsavedBackups = undefined;
    } catch {
      unsavedBackups = newest;
    }
  }

  /**
   * A field's value as the frame needs it.
   * @param {string} field
   * @param {unknown} value
   */
  function forFrame(field, value) {
    const isPicture = ["cover", "reward", "photo", "logo"].includes(field) && /[./]/.test(String(value));
    // A path is meant from this page. Where `new URL` would throw, a link keeps the address for the card to report.
    return isPicture ? Object.assign(document.createElement("a"), { href: value }).href : value;
  }

  /** @implements {KoiScratchControls} */
  class KoiScratch extends HTMLElement {
    static observedAttributes = [...FIELDS, "locked"];

    #frame = document.createElement("iframe");
    #reward = document.createElement("div");
    #slot = document.createElement("slot");
    #styles = new CSSStyleSheet();
    #isFrameReady = false;
    #hasSaidReady = false;
    /** What `load` was given. The last lies over the attributes, and the rest wait in case it is refused. @type {KoiScratchCard[]} */
    #loads = [];
    #mustReveal = false;
    #hasUnsentCard = false;
    /** Counts the cards sent. The frame's messages carry the latest count that it has heard. */
    #serial = 0;

    constructor() {
      super();
      const shadow = this.attachShadow({ mode: "open" });
      shadow.adoptedStyleSheets = [this.#styles];
      shadow.append(this.#frame, this.#reward);
      this.#reward.append(this.#slot);
      this.#reward.tabIndex = -1;
      this.#showChildren("loading");
      let hadChildren = false;
      this.#slot.addEventListener("slotchange", () => {
        if (hadChildren !== this.#coversChildren()) this.#sendCard();
        hadChildren = this.#coversChildren();
      });
      this.#frame.setAttribute("allow", "clipboard-write; web-share");
      this.#frame.setAttribute("loading", "lazy");
    }

    connectedCallback() {
      // A property that was set before this script ran hides the element's own.
      for (const [name, value] of Object.entries(this).filter(([name]) => name in KoiScratch.prototype)) {
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      addEventListener("message", this.#hear);
      this.#shapeFrame();
      // Putting an iframe in a page loads it afresh.
      const options = new URLSearchParams({ embed: "", element: "", renderer: this.getAttribute("renderer") ?? "" });
      this.#frame.src = `${koiScratchPage}${koiScratchPage.includes("?") ? "&" : "?"}${options}`;
    }

    disconnectedCallback() {
      removeEventListener("message", this.#hear);
      this.#isFrameReady = false;
      this.#showChildren("loading");
      this.#frame.removeAttribute("src");
    }

    /**
     * @param {keyof KoiScratchCard | "locked"} name
     * @param {string | null} before
     * @param {string | null} after
     */
    attributeChangedCallback(name, before, after) {
      if (before === after) return;
      if (name === "locked") return this.#sendLock();
      this.#loads.forEach((fields) => delete fields[name]);
      this.#mustReveal = false;
      this.#hasUnsentCard = true;
      // Several attributes set together make one new card.
      queueMicrotask(() => this.#sendUnsentCard());
    }

    /** @param {KoiScratchCard} card */
    load(card) {
      const known = FIELDS.filter((field) => card?.[field] !== undefined);
      const nested = known.find((field) => Object(card[field]) === card[field]);
      if (nested) return this.#refuse(`card.${nested} must be text, a number or a boolean.`);
      if (known.every((field) => card[field] === null)) return this.#refuse("load needs at least one known field, such as prize.");
      this.#loads.push(Object.fromEntries(known.map((field) => [field, card[field]])));
      this.#mustReveal = false;
      this.#sendCard({ keepsSameCard: false });
    }

    reset() {
      const id = this.#cardId();
      this.#mustReveal = false;
      // The frame may not load before this page is left.
      if (id) writeBackups([{ id, mustReset: true }, ...readBackups().filter((other) => other.id !== id)]);
      this.#showChildren("covered");
      this.#sendUnsentCard();
      if (this.#hasCard()) this.#send({ type: "reset" });
    }

    reveal() {
      this.#sendUnsentCard();
      this.#mustReveal = true;
      if (this.#hasCard()) this.#send({ type: "reveal" });
    }

    lock() {
      this.locked = true;
    }

    unlock() {
      this.locked = false;
    }

    get locked() {
      return this.hasAttribute("locked");
    }

    /** @param {unknown} isLocked An empty string is what `locked` alone means in HTML. */
    set locked(isLocked) {
      this.toggleAttribute("locked", isLocked === "" || Boolean(isLocked));
    }

    #card() {
      const attributes = Object.fromEntries(FIELDS.map((field) => [field, this.getAttribute(field)]));
      const given = Object.entries({ ...attributes, ...this.#loads.at(-1) }).filter(([, value]) => value !== null);
      const fields = Object.fromEntries(given.map(([field, value]) => [field, forFrame(field, value)]));
      return this.#coversChildren() ? { ...fields, reward: "none", frame: "none" } : fields;
    }

    /** Its children are the reward, unless a field names another. */
    #coversChildren() {
      const reward = String(this.#loads.at(-1)?.reward ?? this.getAttribute("reward") ?? "none");
      const isContent = (/** @type {Node} */ node) => node instanceof Element || node.textContent?.trim();
      return /^\s*(none)?\s*$/i.test(reward) && this.#slot.assignedNodes().some(isContent);
    }

    /** They are painted only once there is a scratch to see them through, and can be used only after the reveal. @param {string} state */
    #showChildren(state) {
      const isRevealed = state === "revealed";
      const hadFocus = this.shadowRoot?.activeElement === this.#frame;
      this.#reward.classList.toggle("unseen", !isRevealed && state !== "scratching");
      this.#reward.toggleAttribute("inert", !isRevealed);
      this.#reward.setAttribute("aria-hidden", String(!isRevealed));
      const isInTheWay = isRevealed && this.#coversChildren();
      this.#frame.toggleAttribute("inert", isInTheWay);
      if (isInTheWay && hadFocus) this.#reward.focus({ preventScroll: true });
    }

    #cardId() {
      return String(this.#card().id ?? "");
    }

    /** An `id` attribute alone only names the element, which then waits for `load`. */
    #hasCard() {
      return this.#loads.length > 0 || Object.keys(this.#card()).some((field) => field !== "id");
    }

    #shapeFrame() {
      const { title, frame } = this.#card();
      this.#styles.replaceSync(this.#coversChildren() ? STYLES_OVER_CHILDREN : STYLES);
      this.#frame.title = String(title || "Scratch card · 刮刮卡");
      this.#frame.classList.toggle("bare", /^\s*(none|false|no|0)\s*$/i.test(String(frame)));
    }

    #sendLock() {
      // An unlock must not reach a card that is about to be replaced.
      if (!this.locked) this.#sendUnsentCard();
      this.#send({ type: this.locked ? "lock" : "unlock" });
    }

    #sendUnsentCard() {
      if (this.#hasUnsentCard) this.#sendCard();
    }

    #sendCard({ keepsSameCard = true } = {}) {
      this.#hasUnsentCard = false;
      this.#serial++;
      this.#showChildren("loading");
      this.#shapeFrame();
      if (!this.#hasCard()) return this.#send({ type: "wait" });
      const id = this.#cardId();
      const backups = readBackups().filter((backup) => backup.id === id);
      const resets = backups.some((backup) => backup.mustReset);
      this.#send({ type: "load", card: this.#card(), keepsSameCard, resets, backups });
      if (this.#mustReveal) this.#send({ type: "reveal" });
    }

    /** @param {object} command */
    #send(command) {
      if (!this.#isFrameReady) return;
      this.#frame.contentWindow?.postMessage({ source: "koi-scratch", serial: this.#serial, ...command }, "*");
    }

    /** @param {MessageEvent} event */
    #hear = ({ source, data }) => {
      if (source !== this.#frame.contentWindow || data?.source !== "koi-scratch") return;
      const { serial, ...message } = data;
      const isFromEarlierCard = serial < this.#serial;
      switch (message.type) {
        case "ready":
          this.#isFrameReady = true;
          this.#hasSaidReady = false;
          this.#hasUnsentCard = false;
          this.#sendLock();
          return this.#sendCard();
        case "shown":
          if (!isFromEarlierCard) this.#loads = this.#loads.slice(-1);
          if (this.#hasSaidReady) return;
          this.#hasSaidReady = true;
          return this.#tell({ ...message, type: "ready" });
        case "state":
          return isFromEarlierCard || this.#showChildren(message.state);
        case "backup":
          return keepBackup(message);
        case "error":
          if (!isFromEarlierCard && message.field in (this.#loads.at(-1) ?? {})) this.#takeBackLoad();
          return this.#tell(message);
        case "resize":
          return this.#tell(message);
        default: {
          // A prize that the visitor has just seen is news, whatever has replaced it since.
          const isNewWin = message.type === "revealed" && !message.restored;
          if (isNewWin || !isFromEarlierCard) this.#tell(message);
        }
      }
    };

    /** @param {string} message */
    #refuse(message) {
      queueMicrotask(() => this.#tell({ source: "koi-scratch", type: "error", id: this.#cardId(), message }));
    }

    #takeBackLoad() {
      this.#loads.pop();
      this.#sendCard();
    }

    /** @param {{ type: string } & Record<string, unknown>} message */
    #tell(message) {
      this.dispatchEvent(new CustomEvent(message.type, { detail: message }));
    }
  }

  /** A card that sends a copy has also heard any reset that was waiting for it. @param {Backup} backup */
  function keepBackup({ id, key, scratches }) {
    const others = readBackups().filter((other) => other.key !== key && !(other.id === id && other.mustReset));
    writeBackups(scratches ? [{ id, key, scratches }, ...others] : others);
  }

  // React sets a property where there is one. As an attribute, it would drop `win={false}`.
  for (const name of [...FIELDS, "renderer"].filter((name) => !(name in HTMLElement.prototype))) {
    Object.defineProperty(KoiScratch.prototype, name, {
      /** @this {HTMLElement} */
      get() {
        return this.getAttribute(name);
      },
      /** @this {HTMLElement} */
      set(value) {
        if (value === undefined || value === null) this.removeAttribute(name);
        else this.setAttribute(name, value);
      },
    });
  }

  if (!customElements.get("koi-scratch")) customElements.define("koi-scratch", KoiScratch);
})();
