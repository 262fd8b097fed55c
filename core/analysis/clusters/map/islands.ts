// d3-force draws its random numbers from a fixed seed, so the same input gives the same map.
import { forceCollide, forceLink, forceSimulation, forceX, forceY } from 'd3-force';

/** Between two discs of an island, under its title, and between two islands. */
const GAPS = { discs: 2.5, title: 7, islands: 26 };
const ASPECT = 1.5;
const TICKS = 80;
const SQUEEZE = { ticks: 130, overlap: 60 };
const TITLE_RADIUS = 17;

export interface Circle {
  x: number;
  y: number;
  r: number;
}

/** Two of some things by their places, and how strongly they draw each other, from 0 to 1. */
export interface Tie {
  source: number;
  target: number;
  strength: number;
}

export interface Island {
  discs: Circle[];
  /** A row of circles that keeps the room for the title. */
  title: Circle[];
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function boxAround(circles: Circle[], margin = 0): Box {
  const [left, top, right, bottom] = circles.reduce(
    ([l, t, r, b], { x, y, r: radius }) => [
      Math.min(l, x - radius),
      Math.min(t, y - radius),
      Math.max(r, x + radius),
      Math.max(b, y + radius),
    ],
    [Infinity, Infinity, -Infinity, -Infinity],
  );
  return {
    x: left - margin,
    y: top - margin,
    width: right - left + 2 * margin,
    height: bottom - top + 2 * margin,
  };
}

/** Circles of these radii around the origin, none over another, and tied ones near each other. */
function gather(radii: number[], ties: Tie[], gap: number, aspect: number): Circle[] {
  let area = 0;
  const nodes = radii.map((r, at) => {
    // A sunflower's spiral, as wide as the circles need.
    const [distance, angle] = [1.3 * Math.sqrt(area), at * 2.39996];
    area += r * r;
    return { r, x: distance * Math.cos(angle) * aspect, y: distance * Math.sin(angle) };
  });
  const links = forceLink<Circle, Tie>(ties.map((tie) => ({ ...tie })))
    .strength(({ strength }) => strength)
    .distance((_, at) => radii[ties[at].source] + radii[ties[at].target]);
  const simulation = forceSimulation(nodes)
    .stop()
    .alphaDecay(4 / TICKS)
    .force('ties', links)
    .force('x', forceX().strength(0.12 / aspect ** 2))
    .force('y', forceY().strength(0.12))
    // At first they pass through each other, and so find their kin.
    .force('apart', forceCollide<Circle>(({ r }) => r + gap / 2).strength(0.15))
    .tick(TICKS / 4);
  simulation.force('apart', forceCollide<Circle>(({ r }) => r + gap / 2).iterations(2)).tick(TICKS);
  // What overlap the forces leave goes by spreading all of them a little.
  let spread = 1;
  nodes.forEach((a, at) => {
    for (const b of nodes.slice(0, at))
      spread = Math.max(spread, (a.r + b.r) / Math.hypot(a.x - b.x, a.y - b.y));
  });
  return nodes.map(({ x, y, r }) => ({ x: x * spread, y: y * spread, r }));
}

/** A group's discs, with its title resting on top of them. */
export function formIsland(radii: number[], ties: Tie[], titleWidth: number): Island {
  const discs = gather(radii, ties, GAPS.discs, 1.2);
  const box = boxAround(discs);
  const steps = Math.ceil(titleWidth / TITLE_RADIUS);
  const xs = Array.from(
    { length: steps + 1 },
    (_, step) => box.x + box.width / 2 + (step / steps - 0.5) * (titleWidth - TITLE_RADIUS),
  );
  const tops = xs.flatMap((x) =>
    discs.map((disc) => disc.y - Math.sqrt((disc.r + TITLE_RADIUS + GAPS.title) ** 2 - (disc.x - x) ** 2)),
  );
  const y = Math.min(...tops.filter((top) => !Number.isNaN(top)));
  return { discs, title: xs.map((x) => ({ x, y, r: TITLE_RADIUS })) };
}

/** Moves the islands to their places: kin side by side, and as close as their shapes allow within a landscape page. */
export function placeIslands(islands: Island[], ties: Tie[]): void {
  const bodies = islands.map(({ discs, title }) => {
    const circles = [...discs, ...title];
    const box = boxAround(circles);
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const r = Math.max(...circles.map((each) => Math.hypot(each.x - x, each.y - y) + each.r));
    return { circles, x, y, r, width: box.width, height: box.height };
  });
  function move(body: (typeof bodies)[number], dx: number, dy: number): void {
    body.x += dx;
    body.y += dy;
    for (const each of body.circles) {
      each.x += dx;
      each.y += dy;
    }
  }
  /** Parts each two islands where they overlap most, and gives the deepest overlap that it met. */
  function part(): number {
    let worst = 0;
    bodies.forEach((a, at) => {
      for (const b of bodies.slice(0, at)) {
        if (
          Math.abs(a.x - b.x) > (a.width + b.width) / 2 + GAPS.islands ||
          Math.abs(a.y - b.y) > (a.height + b.height) / 2 + GAPS.islands
        )
          continue;
        const { depth, dx, dy } = deepestOverlap(a, b);
        if (depth === 0) continue;
        // Half of the push is from middle to middle, or two coasts could hook into each other.
        const along = depth / Math.hypot(a.x - b.x, a.y - b.y);
        const [across, down] = [dx + (a.x - b.x) * along, dy + (a.y - b.y) * along];
        move(a, across / 4, down / 4);
        move(b, -across / 4, -down / 4);
        worst = Math.max(worst, depth);
      }
    });
    return worst;
  }

  /** The page's edges close in until the islands jam. Gives the height of the page that they then need. */
  function squeeze(): number {
    const needed = () => {
      const { width, height } = boxAround(bodies.flatMap(({ circles }) => circles));
      return Math.max(height, width / ASPECT);
    };
    let height = needed();
    for (let tick = 0; tick < SQUEEZE.ticks; tick++) {
      for (const body of bodies) {
        const within = (at: number, room: number) =>
          Math.sign(at) * Math.min(Math.abs(at), Math.max(room, 0) / 2);
        move(
          body,
          within(body.x, height * ASPECT - body.width) - body.x,
          within(body.y, height - body.height) - body.y,
        );
      }
      // Deep overlaps are allowed at first, so that islands can slip past each other.
      height *=
        part() < 2 + SQUEEZE.overlap * Math.max(1 - tick / SQUEEZE.ticks / 0.8, 0) ** 2 ? 0.985 : 1.004;
    }
    for (let tick = 0; tick < TICKS && part() > 2;) tick++;
    return needed();
  }

  const moveAll = (places: Omit<Circle, 'r'>[]) =>
    places.forEach(({ x, y }, at) => move(bodies[at], x - bodies[at].x, y - bodies[at].y));
  const gathered = gather(
    bodies.map(({ r }) => r),
    ties,
    GAPS.islands,
    ASPECT,
  );
  // Islands have their titles on top, so each mirror image jams in its own way.
  const tries = [
    [1, 1],
    [-1, 1],
    [1, -1],
    [-1, -1],
  ].map(([across, down]) => {
    moveAll(gathered.map(({ x, y }) => ({ x: x * across, y: y * down })));
    return { height: squeeze(), places: bodies.map(({ x, y }) => ({ x, y })) };
  });
  moveAll(tries.reduce((best, each) => (each.height < best.height ? each : best)).places);
}

function deepestOverlap(a: Circle & { circles: Circle[] }, b: typeof a) {
  const facing = (own: typeof a, other: Circle) =>
    own.circles.filter(
      ({ x, y, r }) => (x - other.x) ** 2 + (y - other.y) ** 2 < (r + other.r + GAPS.islands) ** 2,
    );
  const deepest = { depth: 0, dx: 0, dy: 0 };
  const others = facing(b, a);
  for (const one of facing(a, b)) {
    for (const other of others) {
      const distance = Math.sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2);
      const depth = one.r + other.r + GAPS.islands - distance;
      if (depth <= deepest.depth) continue;
      deepest.depth = depth;
      deepest.dx = ((one.x - other.x) * depth) / distance;
      deepest.dy = ((one.y - other.y) * depth) / distance;
    }
  }
  return deepest;
}
