// Teaches JSX the element. React 19 sets its fields as properties, and hears `revealed` through `onrevealed`.
import type { HTMLAttributes, Ref } from "react";
import "./index.js";

type Listeners = {
  [Type in keyof KoiScratchDetails as `on${Type}`]?: (event: CustomEvent<KoiScratchDetails[Type] & { id: string }>) => void;
};

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "koi-scratch": HTMLAttributes<KoiScratchElement> & Omit<KoiScratchCard, "id" | "title" | "lang"> & Listeners & {
        ref?: Ref<KoiScratchElement>;
        locked?: boolean;
        renderer?: "webgl2" | "canvas2d";
      };
    }
  }
}
