/** Whether a gesture moves the picture, or is left to the page. */

const PIXELS_PER_UNIT = [1, 25, 500];
const MOST_ZOOM_PER_NOTCH = 0.4;

/** Where the page can scroll, the plain wheel and a single finger do that. */
export function isForThePage(event: Event): boolean {
  if (event instanceof WheelEvent) return !event.ctrlKey && !event.metaKey && isInScrollingPage(event);
  return "touches" in event && (event as TouchEvent).touches.length === 1 && isInScrollingPage(event);
}

export function isForThePicture(event: Event): boolean {
  if (event instanceof WheelEvent || !(event instanceof MouseEvent))
    // It cannot be cancelled once the page has begun to scroll.
    return event.cancelable && !isForThePage(event);
  return event.button === 0 && !event.ctrlKey;
}

/** As a power of two. A touchpad's pinch comes as small steps with Ctrl, and a mouse's notch as a large one. */
export function wheelZoom({ deltaY, deltaMode, ctrlKey }: WheelEvent): number {
  const zoom = -deltaY * (PIXELS_PER_UNIT[deltaMode] ?? 1) * (ctrlKey ? 0.02 : 0.002);
  return Math.max(-MOST_ZOOM_PER_NOTCH, Math.min(MOST_ZOOM_PER_NOTCH, zoom));
}

function isInScrollingPage(event: Event): boolean {
  return event
    .composedPath()
    .some(
      (node) =>
        node instanceof Element &&
        node.scrollHeight > node.clientHeight + 1 &&
        (node === document.scrollingElement || /auto|scroll/.test(getComputedStyle(node).overflowY)),
    );
}
