// AssemblyScript. Each kernel takes a record and the running thread's scratch, and writes only what
// belongs to that record. So the result does not depend on which thread runs what.
export { ascend } from './ascend';
export { countTuples } from './count-tuples';
export { descend } from './descend';
export { estimateEdges } from './estimate-edges';
export { openFrame } from './open-frame';
export { estimateWords, loadWords } from './simple-slot';
export { estimateVerbs, gatherVerbs } from './verbs';
export { weighNouns } from './weigh-nouns';
