// Types for pages that use <koi-scratch>. koi-scratch.js is checked against them.

/** A card's fields, by the names that links use. */
type KoiScratchCard = Partial<Record<
  | "id" | "title" | "to" | "sender" | "prize" | "message" | "code" | "link" | "theme" | "cover" | "reward"
  | "frame" | "brush" | "threshold" | "game" | "win" | "koi" | "seed" | "lang" | "emblem" | "hint" | "choices"
  | "photo" | "markings" | "foil" | "accent" | "logo" | "opens" | "ends",
  string | number | boolean | null
>>;

/** Each event's `detail`, which also has the card's `id`. */
interface KoiScratchDetails {
  ready: object;
  start: object;
  progress: { progress: number };
  revealed: { prize: string; code: string; restored: boolean; ended: boolean };
  early: { opens: string };
  opened: object;
  ended: object;
  resize: { height: number };
  error: { message: string; field?: keyof KoiScratchCard };
}

interface KoiScratchControls {
  /** Lays these fields over the attributes, in place of any loaded before. A lock stays. */
  load(card: KoiScratchCard): void;
  reset(): void;
  reveal(): void;
  lock(): void;
  unlock(): void;
}

type KoiScratchElement = KoiScratchControls & Omit<KoiScratchCard, "id" | "title" | "lang"> & {
  locked: boolean;
  renderer: "webgl2" | "canvas2d" | null;
  addEventListener<Type extends keyof KoiScratchDetails>(
    type: Type,
    listener: (event: CustomEvent<KoiScratchDetails[Type] & { id: string }>) => void,
  ): void;
} & HTMLElement;

interface HTMLElementTagNameMap {
  "koi-scratch": KoiScratchElement;
}
