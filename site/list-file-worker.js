// Reads one list's file for the maker, off its thread. The module is fetched only when this starts.

onmessage = async (/** @type {MessageEvent<[File, string]>} */ { data: [file, region] }) => {
  let reader;
  try {
    reader = await import(new URL("list-file.js", location.href).href);
    await reader.default();
  } catch {
    return postMessage(JSON.stringify({ Err: "NoReader" }));
  }
  try {
    postMessage(reader.readFile(new Uint8Array(await file.arrayBuffer()), region));
  } catch {
    postMessage(JSON.stringify({ Err: "Unreadable" }));
  }
};
