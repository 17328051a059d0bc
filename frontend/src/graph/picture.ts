import type { ZoomTransform } from "d3-zoom";
import { css, html, type PropertyValues } from "lit";
import { property, query } from "lit/decorators.js";

import { CopilotElement, element } from "../shared/element";
import { fire, type HomeAssistant } from "../shared/hass";
import { sharedStyles } from "../shared/styles";
import { Camera, MARGIN, moveMilliseconds } from "./camera";
import { boxAround, overlaps, type Box, type Size } from "./geometry";
import { isForThePage } from "./gestures";
import { Icons } from "./icons";
import type { Selection } from "./model";
import { blend, Glows } from "./motion";
import { Painter } from "./painter";
import { Palette } from "./palette";
import { targetAt, type Scene, type Target } from "./scene";
import { strings } from "./strings";

const MOST_PIXEL_RATIO = 2;
const HINT_MILLISECONDS = 1800;
const REACH = { mouse: 7, touch: 14 };

/** What to show. A new object lays it out again. */
export interface Shot {
  /** The camera starts afresh when this changes, and returns to where it was for the home's. */
  subject: string;
  isHome: boolean;
  layOut: (viewport: Size) => Scene;
  /** The key of a room to bring into view. */
  room?: string;
}

/**
 * The canvas, which draws only when something has changed.
 * Fires `graph-scene` with each new `Scene`, and `graph-tap` with a `Target` or nothing.
 */
@element("home-copilot-graph-picture")
export class Picture extends CopilotElement {
  @property({ attribute: false }) shot?: Shot;
  @property({ attribute: false }) selected?: Selection;
  @property({ attribute: false }) summary = "";

  @query("canvas") private canvas!: HTMLCanvasElement;
  @query(".workshop") private workshop!: HTMLElement;
  @query(".hint") private hint!: HTMLElement;

  private camera?: Camera;
  private icons?: Icons;
  private painter?: Painter;
  private scene?: Scene;
  private shown?: Shot;
  private glide?: { from: Scene; start: number; milliseconds: number };
  private leftHome?: { subject: string; transform: ZoomTransform };
  private hovered?: object;
  private size: Size = { width: 0, height: 0 };
  /** The size without the details beside it. The home keeps this layout, so that nothing moves under a finger. */
  private wholeSize?: Size;
  private frame?: number;
  private isInSight = true;

  private readonly glows = new Glows();
  private readonly observers = [
    new ResizeObserver(() => this.arrange()),
    new IntersectionObserver((entries) => {
      this.isInSight = entries.at(-1)?.isIntersecting ?? true;
      this.requestFrame();
    }),
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    for (const observer of this.observers) observer.observe(this);
    void document.fonts.ready.then(() => this.restyle());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const observer of this.observers) observer.disconnect();
  }

  protected override shouldUpdate(changed: PropertyValues): boolean {
    const old = changed.get("hass") as HomeAssistant | undefined;
    if (old && this.scene && this.camera) {
      const { view } = this.camera;
      const inView = this.scene.dots.filter((dot) => overlaps(boxAround([dot], dot.radius), view));
      if (this.isInSight && this.glows.notice(inView, old, this.hass)) this.requestFrame();
      if (old.themes !== this.hass.themes || old.areas !== this.hass.areas) this.restyle();
    }
    return super.shouldUpdate(changed);
  }

  protected override firstUpdated(): void {
    this.camera = new Camera(this.canvas, () => this.requestFrame());
    this.icons = new Icons(this.workshop, () => this.requestFrame());
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has("shot") || changed.has("selected")) this.arrange();
  }

  protected override render() {
    return html`<canvas
        tabindex="-1"
        role="img"
        aria-label=${this.summary}
        @click=${this.tap}
        @pointermove=${(event: PointerEvent) => this.hover(event.buttons ? undefined : this.targetOf(event))}
        @pointerleave=${() => this.hover(undefined)}
        @wheel=${{ handleEvent: (event: Event) => this.explain(event, "wheel_hint"), passive: true }}
        @touchmove=${{ handleEvent: (event: Event) => this.explain(event, "touch_hint"), passive: true }}
      ></canvas>
      <p class="hint small" aria-hidden="true"></p>
      <div class="workshop" hidden></div>`;
  }

  zoomBy(factor: number): void {
    this.camera?.zoomBy(factor);
  }

  showAll(): void {
    if (this.scene) this.camera?.show(this.scene.bounds, moveMilliseconds());
  }

  /** Lays the scene out for the present size, if that is needed, and points the camera. */
  private arrange(): void {
    const { shot, shown, camera, clientWidth: width, clientHeight: height } = this;
    if (!shot || !camera || !width || !height) return;
    const isResized = width !== this.size.width || height !== this.size.height;
    this.size = { width, height };
    const space = { width: width - 2 * MARGIN, height: height - 2 * MARGIN };
    const whole = this.selected && this.wholeSize ? this.wholeSize : space;
    const isReshaped = shot.isHome ? JSON.stringify(whole) !== JSON.stringify(this.wholeSize) : isResized;
    this.wholeSize = whole;
    const milliseconds = shown ? moveMilliseconds() : 0;
    if (shown?.isHome && !shot.isHome) {
      this.leftHome = camera.wasMoved ? { subject: shown.subject, transform: camera.transform } : undefined;
    }
    if (!this.scene || shot !== shown || isReshaped) {
      this.glide = this.scene && { from: this.scene, start: performance.now(), milliseconds };
      this.scene = shot.layOut(shot.isHome ? whole : space);
      this.shown = shot;
      fire(this, "graph-scene", this.scene);
    }
    camera.limit(this.size, this.scene.bounds);
    this.aim(camera, this.scene, shot, shown, milliseconds);
    // Changing a canvas's size blanks it, so it must not wait for the next frame.
    if (isResized) this.draw();
    else this.requestFrame();
  }

  private aim(
    camera: Camera,
    scene: Scene,
    shot: Shot,
    before: Shot | undefined,
    milliseconds: number,
  ): void {
    const isNew = shot.subject !== before?.subject;
    const line = shot.isHome ? scene.lines.find(({ link }) => link === this.selected) : undefined;
    const room: Box | undefined = scene.rooms.find(({ key }) => shot !== before && key === shot.room);
    if (isNew && this.leftHome?.subject === shot.subject) {
      camera.restore(this.leftHome.transform, milliseconds);
    } else if (line && !isNew) {
      camera.reveal(boxAround(line.points, 64), milliseconds);
    } else if (room && !isNew) {
      camera.reveal({ ...room, height: Math.min(room.height, camera.view.height * 0.9) }, milliseconds);
      camera.wasMoved = true;
    } else if (isNew || !camera.wasMoved) {
      camera.show(scene.start, milliseconds);
    }
  }

  /** Says how to move the picture, the first time that the page moves instead. */
  private explain(event: Event, hint: "wheel_hint" | "touch_hint"): void {
    if (this.hint.textContent || !isForThePage(event)) return;
    this.hint.textContent = strings(this.language)(hint);
    this.hint.animate({ opacity: [0, 1, 1, 1, 1, 0] }, HINT_MILLISECONDS);
  }

  private tap(event: PointerEvent): void {
    // With the focus here, Escape reaches the card.
    this.canvas.focus({ preventScroll: true });
    fire(this, "graph-tap", this.targetOf(event));
  }

  private targetOf({ offsetX: x, offsetY: y, pointerType }: PointerEvent): Target | undefined {
    const { scene, camera } = this;
    const reach = pointerType === "touch" ? REACH.touch : REACH.mouse;
    return scene && camera && targetAt(scene, camera.toScene({ x, y }), reach / camera.transform.k);
  }

  private hover(target: Target | undefined): void {
    const hovered = target && (Object.values(target)[0] as object);
    if (hovered === this.hovered) return;
    this.hovered = hovered;
    this.canvas.style.cursor = target ? "pointer" : "";
    const node =
      target && ("dot" in target ? target.dot.node : "line" in target ? target.line.link.habit : undefined);
    this.canvas.title = node?.name ?? "";
    this.requestFrame();
  }

  private restyle(): void {
    this.painter = undefined;
    this.requestFrame();
  }

  private requestFrame(): void {
    if (!this.isInSight || !this.isConnected) return;
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      this.draw();
    });
  }

  private draw(): void {
    const { canvas, camera, icons, scene, glide, hass, selected, hovered } = this;
    const context = scene && canvas.getContext("2d");
    if (!context || !camera || !icons) return;
    const ratio = Math.min(MOST_PIXEL_RATIO, devicePixelRatio);
    const [width, height] = [Math.round(this.size.width * ratio), Math.round(this.size.height * ratio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const { x, y, k } = camera.transform;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.setTransform(k * ratio, 0, 0, k * ratio, x * ratio, y * ratio);

    const now = performance.now();
    const share = glide?.milliseconds ? Math.min(1, (now - glide.start) / glide.milliseconds) : 1;
    const glows = this.glows.at(now);
    this.painter ??= new Painter(context, new Palette(this), icons);
    this.painter.paint({
      scene: glide && share < 1 ? blend(glide.from, scene, share) : scene,
      lineOpacity: Math.max(0, share * 4 - 3),
      view: camera.view,
      zoom: k,
      ...{ hass, selected, hovered, glows },
    });
    if (share < 1 || glows.size) this.requestFrame();
  }

  static override styles = [
    sharedStyles,
    css`
      :host {
        position: relative;
      }
      canvas {
        position: absolute;
        width: 100%;
        height: 100%;
        cursor: grab;
        touch-action: pan-x pan-y;
      }
      .hint {
        position: absolute;
        top: 50%;
        left: 50%;
        padding: 8px 16px;
        border-radius: 18px;
        text-align: center;
        color: var(--card-background-color);
        background: var(--secondary-text-color);
        opacity: 0;
        translate: -50% -50%;
        pointer-events: none;
      }
      canvas:focus-visible {
        outline: none;
      }
    `,
  ];
}
