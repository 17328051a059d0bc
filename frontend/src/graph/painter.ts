import { mdiChevronUp, mdiHomeOutline } from "@mdi/js";

import type { HomeAssistant } from "../shared/hass";
import { angleOf, boxAround, distance, overlaps, towards, type Box, type Point } from "./geometry";
import type { Icons } from "./icons";
import { isFlow, isLink, type Selection } from "./model";
import { STROKES, type Palette } from "./palette";
import {
  DOT_RADIUS,
  LABEL_LINE_HEIGHT,
  WIDEST_LABEL,
  ROOM_HEADER_HEIGHT,
  type Dot,
  type Line,
  type Room,
  type Scene,
} from "./scene";
import { TextFitter } from "./text";

const DIMMED = 0.25;
const FAINT = 0.5;
const SMALLEST_ZOOM_FOR_LABELS = 0.55;
const SMALLEST_ZOOM_FOR_ICONS = 0.3;
const ARROWHEAD = 9;

export interface Frame {
  hass: HomeAssistant;
  scene: Scene;
  /** The part of the scene that is in view. */
  view: Box;
  zoom: number;
  /** Lines appear when the dots have nearly arrived. */
  lineOpacity: number;
  selected?: Selection;
  hovered?: object;
  /** From 1 down to 0, by the dot's key. */
  glows: ReadonlyMap<string, number>;
}

export class Painter {
  private readonly fitter: TextFitter;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly palette: Palette,
    private readonly icons: Icons,
  ) {
    this.fitter = new TextFitter(context);
  }

  paint(frame: Frame): void {
    const { scene, view, selected } = frame;
    const link = selected && isLink(selected) ? selected : undefined;
    const dots = scene.dots.filter((dot) => overlaps(boxAround([dot], WIDEST_LABEL), view));
    const opacityOf = ({ node, faint }: Dot) => {
      if (link) return node === link.from || node === link.to ? 1 : DIMMED;
      return faint ? FAINT : 1;
    };
    const rooms = scene.rooms.filter((room) => overlaps(room, view));
    Object.assign(this.context, { lineJoin: "round", textBaseline: "middle" });
    for (const room of rooms) this.floor(room, frame);
    for (const line of scene.lines) {
      const opacity = frame.lineOpacity * (link && line.link !== link ? DIMMED : 1);
      if (overlaps(line.box, view)) this.line(line, opacity, line.link === link || line === frame.hovered);
    }
    for (const room of rooms) this.heading(room, frame);
    for (const dot of dots) this.dot(dot, opacityOf(dot), frame);
    if (frame.zoom >= SMALLEST_ZOOM_FOR_LABELS) {
      const backdrop = this.palette.colour(scene.rooms.length ? "copilot-room" : "card-background-color");
      for (const dot of dots)
        this.label(dot, opacityOf(dot), scene.crossed.has(dot.key) ? backdrop : undefined);
    }
  }

  private floor(room: Room, { hovered }: Frame): void {
    const { context } = this;
    context.beginPath();
    context.roundRect(room.x, room.y, room.width, room.height, 12);
    this.fill(this.palette.colour("copilot-room"), 1);
    if (room === hovered) this.fill(this.palette.colour("primary-text-color"), 0.03);
  }

  private heading(room: Room, { hass, zoom }: Frame): void {
    const { context, palette } = this;
    // From afar the names grow, as they are then all that can be read.
    const size = Math.min(28, Math.max(14, Math.round(10 / zoom)));
    const [y, right, quiet] = [
      room.y + ROOM_HEADER_HEIGHT / 2,
      room.x + room.width - 12,
      palette.colour("secondary-text-color"),
    ];
    const isNear = size <= 18;
    const left = room.x + (isNear ? 36 : 10);
    const tail = !isNear ? 0 : room.isOpen ? 20 : room.more ? 14 + 7 * String(room.more).length : 0;
    context.globalAlpha = 1;
    if (isNear) {
      const icon = room.area ? this.icons.of(hass, room.area) : this.icons.path(mdiHomeOutline);
      this.icon(icon, { x: room.x + 21, y }, 18, quiet);
      if (room.isOpen) this.icon(this.icons.path(mdiChevronUp), { x: right - 7, y }, 20, quiet);
    }
    this.setText(500, size, "left", palette.colour("primary-text-color"));
    context.fillText(this.fitter.lines(room.name, right - tail - left, 1).join(), left, y + 1);
    if (tail && !room.isOpen) {
      this.setText(500, 12, "right", palette.colour("copilot-accent-text"));
      context.fillText(`+${room.more}`, right, y + 1);
    }
  }

  private line({ link, points }: Line, opacity: number, isMarked: boolean): void {
    const { context } = this;
    const { width, dash } = STROKES[link.origin];
    const [tip, colour] = [points.at(-1), this.palette.colour(`copilot-${link.origin}`)];
    if (!tip || !opacity) return;
    const isArrow = isFlow(link);
    const shaft = isArrow ? points.filter((point) => distance(point, tip) > ARROWHEAD - 2) : points;
    const heading = angleOf(shaft.at(-1) ?? tip, tip);
    context.strokeStyle = colour;
    this.trace(isArrow ? [...shaft, towards(tip, heading, 2 - ARROWHEAD)] : points);
    if (isMarked) {
      Object.assign(context, { lineCap: "round", globalAlpha: opacity * 0.2, lineWidth: width + 8 });
      context.stroke();
    }
    Object.assign(context, {
      globalAlpha: opacity,
      lineWidth: link.type === "triggers" ? width : Math.min(width, 2),
    });
    context.setLineDash(dash);
    context.lineCap = dash.length ? "butt" : "round";
    context.stroke();
    context.setLineDash([]);
    if (isArrow) {
      const wing = (angle: number) => towards(tip, heading + angle, -ARROWHEAD - width / 2);
      this.trace([wing(0.48), tip, wing(-0.48)]);
      this.fill(colour, opacity);
    }
  }

  private dot(dot: Dot, opacity: number, { hass, glows, selected, hovered, zoom }: Frame): void {
    const { context, palette } = this;
    const { node, radius } = dot;
    const state = node?.type === "entity" ? hass.states[node.id] : undefined;
    const colour = state
      ? palette.ofState(state)
      : palette.colour(node?.moment ? `copilot-${node.links[0]?.origin ?? ""}` : "secondary-text-color");
    const glow = glows.get(dot.key);
    if (glow) {
      for (const reach of [6, 12]) {
        this.circle(dot, radius + reach);
        this.fill(palette.colour("copilot-glow"), glow * 0.4);
      }
    }
    this.circle(dot, radius);
    this.fill(palette.colour("card-background-color"), 1);
    this.fill(colour, opacity * (dot === hovered ? 0.3 : 0.16));
    if (node && node === selected) {
      Object.assign(context, { globalAlpha: 1, lineWidth: 2, strokeStyle: colour });
      context.stroke();
    }
    context.globalAlpha = opacity;
    if (zoom >= SMALLEST_ZOOM_FOR_ICONS) this.icon(this.icons.of(hass, node), dot, radius * 1.15, colour);
  }

  private label(dot: Dot, opacity: number, backdrop: string | undefined): void {
    const { context, palette } = this;
    const width = dot.labelWidth;
    this.setText(400, 12, "center", palette.colour("primary-text-color"));
    const lines = this.fitter.lines(dot.label, width, 2);
    const caption = dot.caption ? this.fitter.lines(dot.caption, width, 1) : [];
    const height = (lines.length + caption.length) * LABEL_LINE_HEIGHT;
    const top = dot.labelAbove ? dot.y - dot.radius - 3 - height : dot.y + dot.radius * 1.2;
    const rows = [...lines, ...caption].map((text, index) => ({
      text,
      y: top + (index + 0.5) * LABEL_LINE_HEIGHT,
    }));
    // An outline in the colour behind keeps text readable where a line has to cross it.
    Object.assign(context, {
      globalAlpha: opacity,
      strokeStyle: backdrop,
      lineWidth: dot.radius > DOT_RADIUS ? 9 : 4,
    });
    for (const { text, y } of backdrop ? rows : []) context.strokeText(text, dot.x, y, width);
    rows.forEach(({ text, y }, index) => {
      if (index === lines.length) context.fillStyle = palette.colour("secondary-text-color");
      context.fillText(text, dot.x, y, width);
    });
  }

  private icon(path: Path2D, { x, y }: Point, size: number, colour: string): void {
    const { context } = this;
    context.save();
    context.translate(x - size / 2, y - size / 2);
    context.scale(size / 24, size / 24);
    context.fillStyle = colour;
    context.fill(path);
    context.restore();
  }

  private setText(weight: number, size: number, textAlign: CanvasTextAlign, fillStyle: string): void {
    this.fitter.setFont(`${weight} ${size}px ${this.palette.font}`);
    Object.assign(this.context, { textAlign, fillStyle });
  }

  private circle({ x, y }: Point, radius: number): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
  }

  private trace(points: Point[]): void {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
  }

  private fill(fillStyle: string, globalAlpha: number): void {
    Object.assign(this.context, { fillStyle, globalAlpha }).fill();
  }
}
