/** Where the user is in the graph: what is filtered, opened, in the middle and selected. Keys outlast a reload. */

import { applyFilter, type Filter, type Matches } from "./filter";
import { focusScene, linksOf } from "./focus-scene";
import { homeScene } from "./home-scene";
import { isLink, type Graph, type Link, type Node, type Selection } from "./model";
import type { Shot } from "./picture";
import type { Target } from "./scene";
import type { Words } from "./strings";

export class Exploration {
  /** The name of the place that was filtered by until it was deleted. */
  gonePlace?: string;

  private selectedKey?: string;
  private focus?: { key: string; page: number; first?: string };
  private openRooms = new Set<string>();
  private tappedRoom?: string;
  private cachedMatches?: Matches;
  private cachedShot?: Shot;

  constructor(
    private current: Graph,
    public filter: Filter,
    private readonly mostHabits: number,
  ) {}

  get graph(): Graph {
    return this.current;
  }

  set graph(graph: Graph) {
    const place = this.current.find(this.filter.zone) as Node | undefined;
    this.current = graph;
    if (place && !graph.find(place.key)) {
      this.filter = { ...this.filter, zone: "" };
      this.gonePlace = place.name;
    }
    this.cachedMatches = this.cachedShot = this.tappedRoom = undefined;
  }

  get matches(): Matches {
    return (this.cachedMatches ??= applyFilter(this.graph, this.filter));
  }

  get selected(): Selection | undefined {
    return this.graph.find(this.selectedKey);
  }

  /** The node in the middle of the picture. Without one, the picture shows the home. */
  get middle(): Node | undefined {
    const found = this.graph.find(this.focus?.key);
    return found && !isLink(found) ? found : undefined;
  }

  shot(t: Words): Shot {
    return (this.cachedShot ??= this.middle ? this.focusShot(this.middle, t) : this.homeShot(t));
  }

  change(changes: Partial<Filter>): void {
    this.filter = { ...this.filter, ...changes };
    this.gonePlace = undefined;
    if (!changes.hiddenOrigins) {
      this.openRooms = new Set();
      this.goHome();
    }
    this.graph = this.current;
  }

  /** A link that is not drawn at the moment is shown beside the node that it leads to. */
  select(key: string | undefined, isDrawn: (link: Link) => boolean): void {
    const found = this.graph.find(key);
    this.selectedKey = found?.key;
    if (found && !isLink(found)) this.centre({ key: found.key, page: 0 });
    else if (found && !isDrawn(found)) {
      const middle = this.middle === found.from ? found.from : found.to;
      this.centre({ key: middle.key, page: 0, first: found.key });
    }
  }

  goHome(): void {
    this.selectedKey = undefined;
    this.centre(undefined);
  }

  /** One step back: from a link to the node in the middle, and from there to the home. */
  back(): void {
    if (this.middle && this.selected && this.selected !== this.middle) this.selectedKey = this.middle.key;
    else this.goHome();
  }

  tap(target: Target | null): void {
    const select = (key: string) => this.select(key, () => true);
    if (!target || ("room" in target && this.selected)) this.back();
    else if ("line" in target) select(target.line.link.key);
    else if ("dot" in target) {
      if (target.dot.node) select(target.dot.key);
      else if (this.focus) this.centre({ ...this.focus, page: this.focus.page + 1 });
    } else if (target.room.more || target.room.isOpen) this.toggle(target.room.key);
    else if (target.room.area) select(target.room.key);
  }

  private toggle(room: string): void {
    this.openRooms = new Set(this.openRooms);
    if (!this.openRooms.delete(room)) this.openRooms.add(room);
    this.tappedRoom = room;
    this.cachedShot = undefined;
  }

  private centre(focus: typeof this.focus): void {
    if (JSON.stringify(focus) !== JSON.stringify(this.focus)) this.cachedShot = this.tappedRoom = undefined;
    this.focus = focus;
  }

  private homeShot(t: Words): Shot {
    const { graph, matches, mostHabits, openRooms } = this;
    return {
      subject: JSON.stringify({ ...this.filter, hiddenOrigins: undefined }),
      isHome: true,
      room: this.tappedRoom,
      layOut: (viewport) => homeScene(graph, matches, { mostHabits, openRooms }, viewport, t),
    };
  }

  private focusShot(middle: Node, t: Words): Shot {
    const { page = 0, first } = this.focus ?? {};
    const links = linksOf(middle)
      .filter((link) => link.key === first || !this.filter.hiddenOrigins.includes(link.origin))
      .sort((a, b) => Number(b.key === first) - Number(a.key === first));
    return {
      subject: middle.key,
      isHome: false,
      layOut: (viewport) => focusScene(middle, links, page, viewport, t),
    };
  }
}
