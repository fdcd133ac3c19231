// Catches the page's WebAssembly memory as it is made.
/** @type {WebAssembly.Memory | undefined} */
let memory;
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
  const loaded = await instantiate(source, imports);
  memory = Object.values(loaded.instance.exports).find((value) => value instanceof WebAssembly.Memory);
  return loaded;
};
Object.assign(window, { wasmBytes: () => memory?.buffer.byteLength ?? 0 });
