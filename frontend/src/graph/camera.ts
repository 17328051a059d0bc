import { select, type Selection } from "d3-selection";
import "d3-transition";
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent, type ZoomTransform } from "d3-zoom";

import type { Box, Point, Size } from "./geometry";
import { isForThePicture, wheelZoom } from "./gestures";

export const MARGIN = 12;
const LARGEST_FIT = 1.25;
const LARGEST_ZOOM = 3;
// A finger moves a little while it taps.
const TAP_DISTANCE = 5;

export function moveMilliseconds(): number {
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 320;
}

/** Which part of the scene is in view. Mouse and touch move it. */
export class Camera {
  /** Whether the user has moved it since it was last told what to show. */
  wasMoved = false;

  private readonly canvas: Selection<HTMLCanvasElement, unknown, null, undefined>;
  private readonly behaviour = zoom<HTMLCanvasElement, unknown>()
    .clickDistance(TAP_DISTANCE)
    .filter(isForThePicture)
    .wheelDelta(wheelZoom);
  private size: Size = { width: 0, height: 0 };

  constructor(
    private readonly element: HTMLCanvasElement,
    onMove: () => void,
  ) {
    this.behaviour.on("zoom", ({ sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
      this.wasMoved ||= Boolean(sourceEvent);
      onMove();
    });
    // A double click would tap a thing and zoom as well.
    this.canvas = select(element).call(this.behaviour).on("dblclick.zoom", null);
  }

  get transform(): ZoomTransform {
    return zoomTransform(this.element);
  }

  get view(): Box {
    const { k } = this.transform;
    return { ...this.toScene({ x: 0, y: 0 }), width: this.size.width / k, height: this.size.height / k };
  }

  toScene({ x, y }: Point): Point {
    return { x: this.transform.invertX(x), y: this.transform.invertY(y) };
  }

  /** Keeps the user from losing the scene by panning or zooming too far. */
  limit(size: Size, bounds: Box): void {
    this.size = size;
    const [slackX, slackY] = [size.width / 2, size.height / 2];
    this.behaviour.scaleExtent([this.zoomToFit(bounds) * 0.7, LARGEST_ZOOM]).translateExtent([
      [bounds.x - slackX, bounds.y - slackY],
      [bounds.x + bounds.width + slackX, bounds.y + bounds.height + slackY],
    ]);
  }

  show(box: Box, milliseconds: number): void {
    const k = this.zoomToFit(box);
    const x = this.size.width / 2 - (box.x + box.width / 2) * k;
    this.move(x, this.size.height / 2 - (box.y + box.height / 2) * k, k, milliseconds);
    this.wasMoved = false;
  }

  /** Moves no more than it takes to bring the box into view. */
  reveal(box: Box, milliseconds: number): void {
    const { x, y, k: now } = this.transform;
    const k = Math.min(now, this.zoomToFit(box));
    const within = (offset: number, start: number, length: number, space: number) =>
      Math.max(MARGIN - start * k, Math.min(offset, space - MARGIN - (start + length) * k));
    const { width, height } = this.size;
    this.move(within(x, box.x, box.width, width), within(y, box.y, box.height, height), k, milliseconds);
  }

  restore({ x, y, k }: ZoomTransform, milliseconds: number): void {
    this.move(x, y, k, milliseconds);
    this.wasMoved = true;
  }

  zoomBy(factor: number): void {
    this.behaviour.scaleBy(this.canvas.transition().duration(moveMilliseconds()), factor);
    this.wasMoved = true;
  }

  private zoomToFit({ width, height }: Size): number {
    const [spaceX, spaceY] = [this.size.width - 2 * MARGIN, this.size.height - 2 * MARGIN];
    return Math.max(0.01, Math.min(LARGEST_FIT, spaceX / width, spaceY / height));
  }

  private move(x: number, y: number, k: number, milliseconds: number): void {
    const target = milliseconds ? this.canvas.transition().duration(milliseconds) : this.canvas;
    this.behaviour.transform(target, zoomIdentity.translate(x, y).scale(k));
  }
}
