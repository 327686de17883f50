// Scripts that run in the page before its own, to stand in for a device or to break one.

/** `window.loudest()` is then the highest sample now going to the speakers. */
export function tapSound() {
  const taps = [];
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      taps.push(connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 })));
    }
    return connect.call(this, target, ...rest);
  };
  const peakOf = (tap) => {
    const samples = new Float32Array(tap.fftSize);
    tap.getFloatTimeDomainData(samples);
    return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  };
  window.loudest = () => Math.max(0, ...taps.map(peakOf));
}

/** `window.plugPad()` connects it, and `window.movePad(axes, pressedButtons)` works it. */
export function fakeGamepad() {
  const pad = { id: "Xbox 360 Controller (XInput STANDARD GAMEPAD)", index: 0, mapping: "standard", connected: false };
  navigator.getGamepads = () => [pad.connected ? pad : null];
  window.movePad = (axes, pressed = []) => {
    const button = (_, at) => ({ pressed: pressed.includes(at), value: Number(pressed.includes(at)) });
    Object.assign(pad, { axes, buttons: Array.from({ length: 17 }, button), timestamp: performance.now() });
  };
  window.plugPad = () => {
    window.movePad([0, 0, 0, 0]);
    pad.connected = true;
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));
  };
}

/** The browser refuses the next `window.refusals` requests to lock the pointer. */
export function fussyPointerLock() {
  const { requestPointerLock } = Element.prototype;
  Element.prototype.requestPointerLock = function (options) {
    return window.refusals-- > 0
      ? Promise.reject(new DOMException("", "NotAllowedError"))
      : requestPointerLock.call(this, options);
  };
}

/** While `window.isFull` is set, the store takes nothing more. */
export function fillableStore() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...given) {
    if (window.isFull) {
      throw new DOMException("", "QuotaExceededError");
    }
    return put.apply(this, given);
  };
}
