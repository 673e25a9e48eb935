// Replays the engine's events. Nothing here searches.

const DEAD_END = 4;
const CUT_OFF = 5;
const EXPANDED = 6;
const GOAL = 7;

/** @param {SearchEvent} event */
function takesNode(event) {
  return event[0] >= EXPANDED;
}

/** One run, at some step. A step expands a node, or takes the goal. */
export class Replay {
  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    /** @type {number[]} The events that take a node. */
    this.turns = [];
    /** @type {number[]} For each event, when its node is next taken. */
    this.takenAt = [];
    const next = run.states.map(() => run.events.length);
    for (let i = run.events.length - 1; i >= 0; i--) {
      this.takenAt[run.events.length - 1 - i] = next[run.events[i][1]];
      if (!takesNode(run.events[i])) continue;
      next[run.events[i][1]] = i;
      this.turns.push(i);
    }
    this.turns.reverse();
    this.takenAt.reverse();
    /** By node: its latest event, or -1. */
    this.latest = new Int32Array(run.states.length).fill(-1);
    this.applied = 0;
    this.step = 0;
  }

  /** @param {number} step */
  seek(step) {
    const { events } = this.run;
    this.step = Math.min(step, this.turns.length);
    let end = this.turns[this.step] ?? events.length;
    // What opens the next round belongs to the next step.
    for (let i = (this.turns[this.step - 1] ?? end) + 1; i < end; i++) {
      if (events[i][6]) end = i;
    }
    if (end < this.applied) {
      this.latest.fill(-1);
      this.applied = 0;
    }
    for (; this.applied < end; this.applied++) {
      const [kind, node, , , , , isRestart] = events[this.applied];
      if (isRestart) this.latest.fill(-1);
      if (kind !== CUT_OFF || this.standing(node) !== "closed") this.latest[node] = this.applied;
    }
  }

  get isOver() {
    return this.step === this.turns.length;
  }

  /** @returns {SearchEvent | undefined} The event with which this step took its node. */
  get current() {
    return this.run.events[this.turns[this.step - 1]];
  }

  get expanded() {
    return this.current?.[0] === GOAL ? this.step - 1 : this.step;
  }

  /** @param {number} node */
  standing(node) {
    const event = this.run.events[this.latest[node]];
    if (!event) return null;
    if (takesNode(event)) return "closed";
    const isDropped =
      event[0] === DEAD_END || (event[0] === CUT_OFF && this.run.order !== "deepening");
    return isDropped ? "dropped" : "open";
  }

  /** The latest events of the open nodes, in the order in which they will be taken. */
  openList() {
    const { events, order } = this.run;
    /** @param {number} i */
    const rank = (i) =>
      order === "depth" ? -events[i][3] : order === "breadth" ? events[i][3] : (events[i][5] ?? 0);
    return Array.from(this.latest)
      .filter((_, node) => this.standing(node) === "open")
      .sort((a, b) => rank(a) - rank(b) || this.takenAt[a] - this.takenAt[b] || a - b)
      .map((i) => events[i]);
  }

  /** The states from the start to the current node, or the answer once there is one. */
  trail() {
    if (this.isOver && this.run.path.length > 0) return this.run.path;
    const states = [];
    for (
      let event = this.current;
      event && states.length < this.latest.length;
      event = this.run.events[this.latest[event[2]]]
    ) {
      states.push(this.run.states[event[1]]);
    }
    return states.reverse();
  }

  /** @param {SearchEvent} event */
  numbers([kind, , , g, h, f]) {
    if (this.run.order === "breadth" || this.run.order === "depth") return `depth ${g}`;
    if (h === null) return `g ${g}, ${kind === DEAD_END ? "a dead end" : "h ∞"}`;
    return `g ${g}, h ${h}${f === null ? "" : `, f ${f}`}`;
  }

  /** @param {number} node */
  describe(node) {
    const event = this.run.events[this.latest[node]];
    return event ? `${this.numbers(event)} (${this.standing(node)})` : "not reached";
  }
}
