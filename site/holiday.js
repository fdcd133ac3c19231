// The example Advent calendar. `?days=N` shortens it.
import { LANGUAGES, PLEASURES, WORDS } from "./holiday-words.js";

const DECEMBER = 11;
const COPIED_MS = 2000;
/** Each door's card keeps its own time. This is only for the padlocks. */
const RELIGHT_MS = 5000;

const [isChinese, isTraditional] = [/^zh/i, /^zh-(hant|tw|hk|mo)/i].map((tag) => tag.test(navigator.language));
const column = Number(isChinese) + Number(isTraditional);
const lang = LANGUAGES[column];
const year = new Date().getFullYear();
const dayCount = Number(new URLSearchParams(location.search).get("days") ?? PLEASURES.length);
const days = PLEASURES.slice(0, dayCount).map((_, index) => index + 1);

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const preview = /** @type {HTMLInputElement} */ (find("#preview"));

/** @param {string} key @param {number} [day] */
const say = (key, day) => WORDS[key][column].replace("#", String(day));

/** A preview has ids of its own, so that it spoils no real door. @param {number} day @param {boolean} isPreview */
function doorHtml(day, isPreview) {
  const date = `${year}-12-${String(day).padStart(2, "0")}`;
  const when = isPreview ? `id="preview-${day}"` : `id="door-${date}" opens="${date}"`;
  return `  <details name="door">
    <summary>${day}</summary>
    <koi-scratch ${when} prize="${PLEASURES[day - 1][column]}"
      theme="winter" emblem="${day}" frame="none" lang="${lang}"></koi-scratch>
  </details>`;
}

function snippet() {
  return `<script src="${new URL("koi-scratch.js", location.href)}"></script>
<style>
  .calendar { display: grid; grid: auto-flow dense / repeat(3, 1fr); gap: 12px; max-width: 480px; }
  .calendar summary { padding: 2em 0; border-radius: 4em 4em 0 0; background: #8c1118; color: #fff; text-align: center; }
  .calendar [open] { grid-column: 1 / -1; }
</style>
<div class="calendar">
${[1, 2, 3].map((day) => doorHtml(day, false)).join("\n")}
</div>`;
}

function lightDoors() {
  document.querySelectorAll("summary").forEach((door, index) => {
    const day = days[index];
    const isLocked = !preview.checked && new Date() < new Date(year, DECEMBER, day);
    door.classList.toggle("locked", isLocked);
    door.setAttribute("aria-label", say(isLocked ? "lockedDay" : "day", day));
  });
}

function hangDoors() {
  find(".calendar").innerHTML = days.map((day) => doorHtml(day, preview.checked)).join("");
  lightDoors();
}

/** @param {Event} event */
function followDoor({ target }) {
  if (target instanceof HTMLDetailsElement && target.open) target.scrollIntoView({ block: "nearest" });
}

async function copySnippet() {
  // Where there is no clipboard, the selection is left for the visitor to copy.
  getSelection()?.selectAllChildren(find("#snippet"));
  const isCopied = await navigator.clipboard?.writeText(snippet()).then(() => true, () => false);
  if (!isCopied) return;
  find("#copy").textContent = say("copied");
  setTimeout(() => (find("#copy").textContent = say("copy")), COPIED_MS);
}

document.documentElement.lang = lang;
document.title = `${say("heading")} · ${say("eyebrow")}`;
for (const element of document.querySelectorAll("[data-say]")) element.textContent = say(String(element.getAttribute("data-say")));
find("#snippet").textContent = snippet();
hangDoors();
setInterval(lightDoors, RELIGHT_MS);

preview.addEventListener("change", hangDoors);
find(".calendar").addEventListener("toggle", followDoor, true);
find("#copy").addEventListener("click", copySnippet);
find("#start-over").addEventListener("click", () => document.querySelectorAll("koi-scratch").forEach((card) => card.reset()));
