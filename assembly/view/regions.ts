import { IntList } from "../collections/int-list";
import { dxOf, dyOf } from "../map/direction";
import { pack, xOf, yOf } from "../map/point";
import { Arcs } from "./arcs";
import { Labels } from "./labels";
import { Rule } from "./movement";
import { View } from "./view";

/** Past this many changed places, making the labels again is cheaper than keeping them up. */
const MOST_CHANGED: i32 = 4096;
/** The bits of a neighborhood in the order of a walk around it, from the top left, one hexadecimal digit each. */
const RING_ORDER: i32 = 0x36785210;

const arcs = new Arcs();

/**
 * The connected regions of a view. Nobody waits for them: searches pay for labeling out of the work that labels might
 * have saved, a little at a time. An edit merges labels or puts one in doubt, so they may err toward "connected".
 */
export class Regions {
  /** Null until they are first done. */
  labels: Labels | null = null;

  /** Whether an edit has cast a doubt that new labels might lift. */
  private isStale: bool = true;
  private next: Labels | null = null;
  /** The places that changed while `next` was being made, and those that `labels` have yet to hear of. */
  private readonly missed: IntList = new IntList();
  private readonly unsettled: IntList = new IntList();

  constructor(private readonly view: View) {}

  /** Whether `improve` has anything to do. */
  canImprove(): bool {
    return this.isStale;
  }

  /** Does a little more labeling. The view must have no overlay on. */
  improve(work: i32): void {
    if (this.next === null) this.next = new Labels(this.view);
    const next = this.next as Labels;
    if (!next.advance(work)) return;
    this.labels = next;
    this.next = null;
    this.isStale = false;
    while (this.missed.length > 0) this.rejoin(next, this.missed.pop());
  }

  // @inline
  isListening(): bool {
    return this.labels !== null || this.next !== null;
  }

  /** Call when one place has been opened or closed. */
  noteFlip(x: i32, y: i32): void {
    const labels = this.labels;
    const view = this.view;
    this.miss(pack(x, y));
    if (labels === null) return;
    // What the arcs are is known only once the view is up to date.
    if (view.isIrregular) this.unsettled.push(pack(x, y));
    else if (view.board.isFree(x, y)) this.noteOpened(labels, x, y);
    else if (this.maySplit(view.board.cellAt(x, y))) this.doubt(labels, labels.at(x, y));
    if (labels.opened.size + this.unsettled.length > MOST_CHANGED) this.forget();
  }

  /** Call when blocked moves or links have changed in a rectangle. */
  noteArcs(left: i32, top: i32, right: i32, bottom: i32): void {
    for (let y = top; y <= bottom && this.isListening(); y++) {
      for (let x = left; x <= right; x++) {
        this.miss(pack(x, y));
        if (this.labels !== null) this.unsettled.push(pack(x, y));
      }
      if (this.unsettled.length > MOST_CHANGED) this.forget();
    }
  }

  /** Call once the view is up to date. */
  settle(): void {
    while (this.unsettled.length > 0) this.rejoin(this.labels as Labels, this.unsettled.pop());
  }

  bytes(): f64 {
    const labels = this.labels;
    return labels === null ? 0 : 2 * labels.bytes();
  }

  private miss(point: i32): void {
    if (this.next === null) return;
    this.missed.push(point);
    if (this.missed.length <= MOST_CHANGED) return;
    this.next = null;
    this.missed.clear();
  }

  private forget(): void {
    this.labels = null;
    this.isStale = true;
    this.unsettled.clear();
  }

  private doubt(labels: Labels, label: i32): void {
    if (label >= 0) labels.doubt(label);
    this.isStale = true;
  }

  /** The cautious way to follow any change of one place. */
  private rejoin(labels: Labels, point: i32): void {
    if (!this.view.isFree(point)) {
      this.doubt(labels, labels.at(xOf(point), yOf(point)));
      return;
    }
    const label = labels.ensure(xOf(point), yOf(point));
    for (let side = 0; side < 2; side++) {
      arcs.list(this.view, point, side > 0);
      for (let arc = 0; arc < arcs.count; arc++)
        labels.merge(label, labels.ensure(xOf(arcs.point(arc)), yOf(arcs.point(arc))));
    }
    this.doubt(labels, label);
  }

  private noteOpened(labels: Labels, x: i32, y: i32): void {
    // A place keeps its label while it is closed, and by now the rest of that region may not touch it.
    const old = labels.at(x, y);
    let isJoined = old < 0;
    const directions = this.view.rule === Rule.Always ? 8 : 4;
    for (let pass = 0; pass < 2; pass++) {
      for (let direction = 0; direction < directions; direction++) {
        if (!this.view.board.isFree(x + dxOf(direction), y + dyOf(direction))) continue;
        const neighbor = labels.ensure(x + dxOf(direction), y + dyOf(direction));
        if (pass > 0) labels.merge(labels.ensure(x, y), neighbor);
        else if (neighbor === old) isJoined = true;
      }
    }
    if (isJoined) labels.ensure(x, y);
    else this.doubt(labels, old);
  }

  /** False if the neighbors of a place that has closed still reach each other around it. */
  private maySplit(cell: i32): bool {
    const around = this.view.board.neighborhood(cell);
    let ring = 0;
    for (let i = 0; i < 8; i++) ring |= ((around >> ((RING_ORDER >> (4 * i)) & 15)) & 1) << i;
    const turned = ((ring << 1) | (ring >> 7)) & 0xff;
    // The even bits are corners. One that stands alone was joined to the place only if units squeeze past walls.
    const lonely = ring & ~turned & ~(ring >> 1) & 0b01010101;
    const starts = ring & ~turned & (this.view.rule === Rule.Always ? 0xff : ~lonely);
    return (starts & (starts - 1)) !== 0;
  }
}
