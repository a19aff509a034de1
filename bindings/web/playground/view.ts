// Where the level lies on the canvas. X goes to the right, and Z down the page.
import type { Level, Point } from "./scene.js";

const ZOOM_STEP = 1.5;
const MAX_ZOOM = 12;

/** Where the level's edge goes, so that the focus is in the middle and no more margin shows than must. */
function scroll(focus: number, levelSize: number, viewSize: number): number {
  if (levelSize <= viewSize) return (viewSize - levelSize) / 2;
  return Math.min(0, Math.max(viewSize - levelSize, viewSize / 2 - focus));
}

export class View {
  /** At 1 the whole level fits. */
  zoom = 1;
  /** CSS pixels to a metre, and of the level's corner. */
  scale = 1;
  left = 0;
  top = 0;

  constructor(readonly canvas: HTMLCanvasElement) {}

  zoomBy(steps: number): void {
    this.zoom = Math.min(Math.max(this.zoom * ZOOM_STEP ** steps, 1), MAX_ZOOM);
  }

  frame(level: Level, focus: Point): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    this.scale = this.zoom * Math.min(width / level.width, height / level.height);
    this.left = scroll(focus.x * this.scale, level.width * this.scale, width);
    this.top = scroll(focus.z * this.scale, level.height * this.scale, height);
  }

  locate({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { x, y } = this.canvas.getBoundingClientRect();
    return { x: (clientX - x - this.left) / this.scale, z: (clientY - y - this.top) / this.scale };
  }
}
