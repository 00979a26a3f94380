// Makes a page's requests, answers and frames late, as on a busy machine. See --lag.

((milliseconds) => {
  const later = setTimeout.bind(window);
  const { fetch: promptFetch, requestAnimationFrame: promptFrame, cancelAnimationFrame: promptCancel } = window;

  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      for (const type of ["message", "close"]) {
        this.addEventListener(type, (event) => {
          if (!event.isTrusted) return;
          event.stopImmediatePropagation();
          later(() => this.dispatchEvent(new event.constructor(type, event)), milliseconds);
        });
      }
    }

    send(data) {
      later(() => this.readyState === WebSocket.OPEN && super.send(data), milliseconds);
    }

    close(...given) {
      later(() => super.close(...given), milliseconds);
    }
  };

  window.fetch = async (...given) => {
    await new Promise((done) => later(done, milliseconds));
    return promptFetch(...given);
  };

  const frames = new Map();
  window.requestAnimationFrame = (callback) => {
    const id = later(() => frames.set(id, promptFrame(callback)), milliseconds / 2);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    clearTimeout(id);
    promptCancel(frames.get(id) ?? 0);
  };
});
