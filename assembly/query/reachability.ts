import { IntList } from "../collections/int-list";
import { Flood } from "../flood/flood";
import { Filter } from "../goals/nearest-places";
import { Target } from "../goals/target";
import { pack, xOf, yOf } from "../map/point";
import { Arcs } from "../view/arcs";
import { Labels } from "../view/labels";
import { View } from "../view/view";
import { Request } from "./request";

/** A target with more places than this is not checked against the labels. */
const MOST_CHECKED: f64 = 1024;
/** Labeling takes the overlay off, which is worth it only for this much work for each of its cells. */
const WORK_PER_OVERLAY_CELL: i32 = 8;

const places = new IntList();
const arcs = new Arcs();

enum Probe {
  Unused,
  /** It has flooded from earlier targets, and not yet from this one. */
  Waiting,
  Running,
  /** It has come to the start, so there is a path. */
  Met,
}

/**
 * What is known of where one query's start cannot get to. Region labels say that at once, when there are any. Where
 * they cannot tell, a small flood from the target's side runs beside the search, and proves a target cut off if it
 * runs dry. Either only ever saves work: no path depends on them.
 */
export class Reachability extends Filter {
  private probe: Flood | null = null;
  private state: Probe = Probe.Unused;
  /** Work that the probe has been given and has not done. */
  private credit: f64 = 0;
  /** After `readLabels`: the labels in use, and those that the start can reach. */
  private labels: Labels | null = null;
  private readonly ownLabels: IntList = new IntList();

  constructor(
    private view: View,
    private readonly request: Request,
  ) {
    super();
  }

  begin(view: View): void {
    this.view = view;
    this.state = Probe.Unused;
    this.credit = 0;
  }

  /** Call when the last target has turned out to be out of reach, and there is another. */
  turnToNextTarget(): void {
    if (this.state !== Probe.Unused) this.state = this.request.maxCost < Infinity ? Probe.Unused : Probe.Waiting;
    this.credit = 0;
  }

  /** False only if the labels prove that no place of the target can be reached. */
  mayReach(target: Target): bool {
    const labels = this.usableLabels();
    if (labels === null || labels.count < 2) return true;
    this.readLabels();
    if (target.single) return !this.hasOtherLabel(target.x, target.y);
    if (target.area() > MOST_CHECKED) return true;
    target.listFreePlaces(this.view, places);
    for (let i = 0; i < places.length; i++)
      if (!this.hasOtherLabel(xOf(places.items[i]), yOf(places.items[i]))) return true;
    return false;
  }

  /** Whether the start can reach every place that the labels allow. */
  isCertain(): bool {
    const patch = this.view.patch;
    this.readLabels();
    const labels = this.labels;
    if (labels === null || patch.closings > 0 || (patch.unit >= 0 && this.view.size > 1)) return false;
    for (let i = 0; i < this.ownLabels.length; i++) if (labels.isInDoubt(this.ownLabels.items[i])) return false;
    return true;
  }

  /** Call `readLabels` first, in each slice. */
  override excludes(x: i32, y: i32): bool {
    if (this.request.maxCost < Infinity) return false;
    if (this.state !== Probe.Unused && (this.probe as Flood).gAt(pack(x, y)) < Infinity) return true;
    return this.hasOtherLabel(x, y);
  }

  /** Spends `work` on finding out more. Returns false once the target is proved out of reach. */
  investigate(target: Target, work: i32): bool {
    if (this.state === Probe.Met || (this.isCertain() && target.single)) return this.mayReach(target);
    const isCutOff = !this.runProbe(target, work >> 2);
    // Labels answer the next such query at once, but around bars and links they cost far more than this proof did.
    if (!isCutOff || !this.view.isIrregular) this.improveLabels(work);
    return !isCutOff && this.mayReach(target);
  }

  /** Whether the probe has shown that there is a path. */
  hasMet(): bool {
    return this.state === Probe.Met;
  }

  improveLabels(work: i32): void {
    const regions = this.view.regions();
    if (!regions.canImprove() || this.request.overlay.size() * WORK_PER_OVERLAY_CELL > work) return;
    this.view.strip();
    regions.improve(work);
    this.view.wear(this.request.overlay);
  }

  readLabels(): void {
    const view = this.view;
    const start = this.request.start;
    const labels = this.usableLabels();
    this.labels = labels;
    this.ownLabels.clear();
    if (labels === null) return;
    if (view.patch.unit < 0) {
      this.addLabel(labels, start);
    } else if (view.size === 1) {
      arcs.list(view, start, false);
      for (let arc = 0; arc < arcs.count; arc++) this.addLabel(labels, arcs.point(arc));
    } else {
      // Freeing the cells under a large unit opens places all around it.
      for (let y = yOf(start) - view.size; y <= yOf(start) + view.size; y++) {
        for (let x = xOf(start) - view.size; x <= xOf(start) + view.size; x++) {
          if (view.layout.contains(x, y) && view.board.isFree(x, y)) this.addLabel(labels, pack(x, y));
        }
      }
    }
  }

  bytes(): f64 {
    const probe = this.probe;
    return probe === null ? 0 : probe.bytes();
  }

  private usableLabels(): Labels | null {
    const view = this.view;
    const regions = view.regionsInUse();
    // Whether there are labels depends on earlier queries, so they must not decide when a limit on work is reached.
    if (regions === null || this.request.maxExpansions < Infinity) return null;
    // A link from a place that only this query opens may lead anywhere.
    if (view.patch.unit >= 0 && view.size > 1 && view.map.links.all.length > 0) return null;
    return regions.labels;
  }

  /** A free place with no label is free only in this query. */
  private hasOtherLabel(x: i32, y: i32): bool {
    const labels = this.labels;
    const label = labels === null || pack(x, y) === this.request.start ? -1 : labels.at(x, y);
    return label >= 0 && !this.ownLabels.includes(label);
  }

  private addLabel(labels: Labels, point: i32): void {
    const label = labels.at(xOf(point), yOf(point));
    if (label >= 0 && !this.ownLabels.includes(label)) this.ownLabels.push(label);
  }

  private runProbe(target: Target, work: i32): bool {
    this.credit += work;
    if (this.state !== Probe.Running && target.area() > this.credit) return true;
    if (this.probe === null) this.probe = new Flood(this.view);
    const probe = this.probe as Flood;
    if (this.state !== Probe.Running) {
      if (this.state === Probe.Unused) probe.begin(this.view, true);
      probe.rewind();
      target.listFreePlaces(this.view, places);
      for (let i = 0; i < places.length; i++) probe.seed(places.items[i]);
      this.state = Probe.Running;
    }
    const isDry = probe.run(work);
    if (probe.gAt(this.request.start) < Infinity) this.state = Probe.Met;
    return !isDry || this.state === Probe.Met;
  }
}
