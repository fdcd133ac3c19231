// Runs first in every page of the frame benchmarks, ours and the peers', and measures them all alike.
(() => {
  /** @type {WebGL2RenderingContext | CanvasRenderingContext2D | undefined} */
  let context;
  /** @type {((frame: number[]) => void) | undefined} */
  let onFrame;
  let [submitMs, drawCalls, uploadedBytes, frameTime] = [0, 0, 0, 0];
  let hasDrawn = false;

  /**
   * @param {any} owner
   * @param {string} method
   * @param {(result: any, values: any[]) => void} note
   */
  function spy(owner, method, note) {
    const original = owner[method];
    owner[method] = function (/** @type {any[]} */ ...values) {
      const result = original.apply(this, values);
      note(result, values);
      return result;
    };
  }

  spy(WebGL2RenderingContext.prototype, "clear", () => (hasDrawn = true));
  spy(CanvasRenderingContext2D.prototype, "fillRect", () => (hasDrawn = true));

  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    // Asking for the next frame wakes another thread, and is no part of drawing this one.
    const asked = performance.now();
    const id = request((time) => timeFrame(callback, time));
    submitMs -= performance.now() - asked;
    return id;
  };

  /**
   * @param {FrameRequestCallback} callback
   * @param {number} time
   */
  function timeFrame(callback, time) {
    if (time !== frameTime) [frameTime, submitMs, drawCalls, uploadedBytes, hasDrawn] = [time, 0, 0, 0, false];
    const started = performance.now();
    callback(time);
    const submitted = performance.now();
    submitMs += submitted - started;
    if (!hasDrawn) return;
    hasDrawn = false;
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector(".screen canvas"));
    context ??= canvas.getContext("webgl2") ?? canvas.getContext("2d") ?? undefined;
    if (context instanceof CanvasRenderingContext2D) context.getImageData(0, 0, 1, 1);
    else context?.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
    onFrame?.([submitMs, submitMs + performance.now() - submitted, drawCalls, uploadedBytes]);
  }

  /**
   * Runs frames with their draw calls switched off, so that every script is compiled and warm
   * without minutes of software rendering.
   * @param {number} count
   */
  async function warmUp(count) {
    /** @type {[any, string][]} */
    const methods = [[WebGL2RenderingContext.prototype, "drawElements"], [CanvasRenderingContext2D.prototype, "drawImage"]];
    const originals = methods.map(([owner, method]) => owner[method]);
    for (const [owner, method] of methods) owner[method] = () => {};
    await nextFrames(count);
    methods.forEach(([owner, method], index) => (owner[method] = originals[index]));
    await nextFrames(2);
  }

  /** Counting slows each call, so it starts only once the timing is over. */
  function startCounting() {
    const gl = WebGL2RenderingContext.prototype;
    for (const method of ["drawElements", "drawArrays"]) spy(gl, method, () => drawCalls++);
    for (const method of ["drawImage", "stroke"]) spy(CanvasRenderingContext2D.prototype, method, () => drawCalls++);
    for (const method of ["texSubImage2D", "bufferData", "bufferSubData"]) {
      spy(gl, method, (_, values) => {
        const data = values.find(ArrayBuffer.isView);
        const elements = method === "bufferSubData" ? values[4] : 0;
        uploadedBytes += elements ? elements * Object(data).BYTES_PER_ELEMENT : (data?.byteLength ?? 0);
      });
    }
  }

  /**
   * Resolves to `[submit ms, whole ms, draw calls, bytes uploaded]` for each of the next frames.
   * @param {number} count
   */
  function nextFrames(count) {
    /** @type {number[][]} */
    const frames = [];
    return new Promise((resolve) => (onFrame = (frame) => frames.push(frame) === count && resolve([...frames])));
  }

  Object.assign(window, { probe: { warmUp, nextFrames, startCounting } });
})();
