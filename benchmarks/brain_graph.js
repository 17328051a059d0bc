// Runs in Home Assistant's page. Shows the card over it, with a hass that answers with the generated home.
({ graph, entities }) => {
  const app = document.querySelector("home-assistant");
  const nextFrame = () => new Promise(requestAnimationFrame);
  const painted = () => nextFrame().then(() => new Promise((resolve) => setTimeout(resolve)));
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

  let draws = 0;
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    draws++;
    clearRect.apply(this, area);
  };

  const stateOf = ({ entity_id, device_class }, state) => [
    entity_id,
    { entity_id, state, attributes: { device_class } },
  ];
  let arrived;
  const card = document.createElement("home-copilot-brain-graph");
  card.style = "position: fixed; inset: 0; z-index: 100";
  card.hass = {
    ...app.hass,
    states: Object.fromEntries(entities.map((entity, n) => stateOf(entity, n % 3 ? "off" : "on"))),
    connection: {
      subscribeMessage: async (listener) => {
        setTimeout(listener, 0, { connection: "connected", status: {} });
        return async () => {};
      },
    },
    callWS: async () => {
      arrived = performance.now();
      return JSON.parse(graph);
    },
  };
  const picture = () => card.shadowRoot.querySelector("home-copilot-graph-picture");

  async function untilDrawn() {
    for (const before = draws; draws === before; ) await nextFrame();
    await painted();
  }

  async function settle() {
    for (let before; draws !== before; await pause(700)) before = draws;
  }

  return {
    async firstPaint() {
      app.shadowRoot.append(card);
      await untilDrawn();
      return performance.now() - arrived;
    },

    async search(text) {
      await settle();
      const [field, started] = [card.shadowRoot.querySelector("input"), performance.now()];
      field.value = text;
      field.dispatchEvent(new Event("input"));
      await untilDrawn();
      return performance.now() - started;
    },

    /** The time from each frame to the next while the mouse drags the picture in a circle. */
    async pan(frames) {
      await settle();
      const canvas = picture().shadowRoot.querySelector("canvas");
      const mouse = (type, step) => {
        const at = { clientX: 600 + 120 * Math.sin(step / 15), clientY: 400 + 120 * Math.cos(step / 15) };
        canvas.dispatchEvent(new MouseEvent(type, { ...at, view: window, bubbles: true, composed: true }));
      };
      mouse("mousedown", 0);
      const [moments, before] = [[await nextFrame()], draws];
      for (let step = 1; step <= frames; step++) {
        mouse("mousemove", step);
        moments.push(await nextFrame());
      }
      mouse("mouseup", frames);
      if (draws - before < frames - 1) throw new Error("Dragging did not move the picture.");
      const times = moments.slice(1).map((moment, index) => moment - moments[index]);
      return { times, nodes: picture().scene.dots.length, arrows: picture().scene.lines.length };
    },

    /** How often the canvas is drawn while an entity that it does not show changes 20 times a second. */
    async idle(seconds) {
      await settle();
      const before = draws;
      for (let step = 0; step < 20 * seconds; step++) {
        const changed = Object.fromEntries([stateOf({ entity_id: "sensor.power" }, String(step))]);
        card.hass = { ...card.hass, states: { ...card.hass.states, ...changed } };
        await pause(50);
      }
      return draws - before;
    },
  };
};
