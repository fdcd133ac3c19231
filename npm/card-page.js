// A bundler that sees this copies the card page into the app.
Object.assign(globalThis, { koiScratchPage: new URL("./card.html", import.meta.url).href });
