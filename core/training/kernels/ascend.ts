import { at, put, recordAt } from './arrays';
import { Climb, openClimb, Span } from './climb';
import { countConcept, countOnlyEdge } from './count-concept';
import { listModel } from './list-model';
import { setModelLanes, takeNewCounts } from './model-lanes';
import { Anchor, BLOCK, Panel, Scratch } from './records.generated';
import { blockMax, rowAt, VECTOR } from './rows';

/** For each edge. Room that is never written to costs no memory, and room that is outgrown does. */
const USUAL_PARTS = 16;
const FETCHED_BYTES: usize = 8192;

/** The way up: counts each edge, prunes each concept as soon as it is counted, and lists the new slot models. */
export function ascend(panel: Panel, scratch: Scratch): void {
  let climb = openClimb(panel, scratch, USUAL_PARTS * panel.slot.graph.edgeCount + 1024);
  while (!countEdges(climb)) climb = openClimb(panel, scratch, 2 * climb.capacity);
  if (climb.prunes) listModel(climb);
  else takeNewCounts(climb);
}

/** False where the lists have too little room. */
function countEdges(climb: Climb): bool {
  const panel = climb.panel;
  const graph = panel.slot.graph;
  const rules = panel.slot.frame.mixture.rules;
  const vectors = <i32>(panel.rowBytes / VECTOR);
  if (!vectors) {
    for (let edge = 0; edge < graph.edgeCount; edge++) put<f32>(panel.flows, edge, 0);
    return true;
  }
  climb.partCount = listNouns(climb);
  climb.flowCount = 0;
  if (climb.partCount < 0) return false;
  const prunesAll = climb.prunes && rules.wholeFlow !== 0;
  let fetched = panel.massEnd;
  for (let concept = graph.conceptCount - 1; concept >= 0; concept--) {
    const row = recordAt<Anchor>(panel.anchors, concept).row;
    if (row < fetched && row + FETCHED_BYTES >= fetched) fetched = fetchBelow(climb, fetched);
    const fanOut = at<i32>(graph.firstEdge, concept + 1) - at<i32>(graph.firstEdge, concept);
    if (max(climb.partCount + vectors, climb.flowCount + fanOut * vectors) > climb.capacity) return false;
    if (at<i32>(panel.firstNode, concept) < at<i32>(panel.firstNode, concept + 1)) {
      setModelLanes(climb, concept, 1);
      if (climb.prunes) countConcept(true, true, climb, concept);
      else countConcept(true, false, climb, concept);
      setModelLanes(climb, concept, 0);
    } else if (fanOut === 1) countOnlyEdge(climb, concept, prunesAll);
    else if (prunesAll) countConcept(false, true, climb, concept);
    else countConcept(false, false, climb, concept);
  }
  return true;
}

/** The way down wrote its rows in order, and they have left the cache. Reading them in bulk waits for many at once. */
function fetchBelow(climb: Climb, end: usize): usize {
  const start = max(end - 4 * FETCHED_BYTES, climb.panel.massRows);
  let bits = 0;
  for (let line = start; line < end; line += BLOCK) bits |= load<i32>(line);
  store<i32>(climb.chosen, bits);
  return start;
}

/** Returns the number of parts, or -1 where they do not fit. */
function listNouns(climb: Climb): i32 {
  const panel = climb.panel;
  const slot = panel.slot;
  const bytes = panel.rowBytes;
  let parts = 0;
  for (let noun = 0; noun < slot.itemCount; noun++) {
    if (parts + <i32>(bytes / VECTOR) >= climb.capacity) return -1;
    const weights = rowAt(slot.frame.headCounts, slot.firstHead + noun, slot.frame.rowBytes) + panel.offset;
    const span = recordAt<Span>(climb.spans, slot.graph.conceptCount + noun);
    span.from = parts;
    for (let block: usize = 0; block < bytes; block += BLOCK) {
      if (!v128.any_true(blockMax(weights + block))) continue;
      for (let v = block; v < block + BLOCK; v += VECTOR) {
        put<usize>(climb.offsets, parts, v);
        put<v128>(climb.backedOffWeights, parts, v128.load(weights + v));
        put<v128>(climb.saved, parts, f32x4.splat(0));
        parts += <i32>v128.any_true(v128.load(weights + v));
      }
    }
    span.to = parts;
  }
  return parts;
}
