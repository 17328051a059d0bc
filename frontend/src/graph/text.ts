// A single word that is a little too wide is narrowed when it is drawn, rather than broken.
const MOST_SQUEEZE = 1.15;

/** Fits text to a width. Measuring is slow, so results are kept. */
export class TextFitter {
  private readonly fitted = new Map<string, string[]>();

  private font = "";

  constructor(private readonly context: CanvasRenderingContext2D) {}

  setFont(font: string): void {
    this.context.font = this.font = font;
  }

  /** At most `most` lines in the font that was set last. What does not fit ends in an ellipsis. */
  lines(text: string, width: number, most: number): string[] {
    const key = `${this.font} ${Math.round(width)} ${most} ${text}`;
    const lines = this.fitted.get(key) ?? this.wrap(text.trim(), width, most);
    this.fitted.set(key, lines);
    return lines;
  }

  private wrap(text: string, width: number, most: number): string[] {
    const allowance = /[\s_-]/.test(text) ? 1 : MOST_SQUEEZE;
    if (this.context.measureText(text).width <= width * allowance) return [text];
    if (most === 1) {
      // A number at the end is often all that tells two names apart.
      const ending = `…${/\s\d{1,3}$/.exec(text)?.[0] ?? ""}`;
      return [this.longestStart(text, width, ending).trimEnd() + ending];
    }
    const fitting = this.longestStart(text, width, "");
    const words = /^.*[\s_-]/.exec(text.slice(0, fitting.length + 1))?.[0];
    // A German compound may be wider than the label, and is then broken with a hyphen.
    const first = words ?? this.longestStart(text.slice(0, -3), width, "-");
    return [words ? first.trimEnd() : `${first}-`, ...this.wrap(text.slice(first.length), width, most - 1)];
  }

  private longestStart(text: string, width: number, ending: string): string {
    let start = "";
    for (const character of text) {
      if (this.context.measureText(start + character + ending).width > width) break;
      start += character;
    }
    return start;
  }
}
