import { type Settings, startsFromGroups } from './settings.ts';

/** Clusters take about this many iterations to part from a random start. */
const ENOUGH_ITERATIONS = 20;

/** Says what a collapsed model means, and which setting to change. */
export function collapseWarning(settings: Settings): string {
  return `The model has collapsed: all its clusters are alike. ${remedy(settings)}`;
}

function remedy(settings: Settings): string {
  const { startLevels, iterations, method, precision, relevantSlots } = settings;
  if (startLevels === 1 && !startsFromGroups(settings))
    return 'With 1 start level, all clusters start equal and stay so. Raise the start levels.';
  if (iterations < ENOUGH_ITERATIONS)
    return `Raise the number of iterations to ${ENOUGH_ITERATIONS} or more.`;
  if (method === 'eps-a' || method === 'nps') {
    return `The method ${method} forgets small differences between clusters at each pruning. Change the method to deep or eps-b.`;
  }
  if (relevantSlots) return 'The relevant slots do not tell the verbs apart. Name more of them.';
  if (method === 'lsc')
    return 'The data do not tell the verbs apart. Train on more tuples, or on fewer clusters.';
  if (precision === 'fixed') return 'Pruning removes every preference. Change the precision to variable.';
  return 'Pruning or smoothing removes every preference. Lower the MDL weight or the number of clusters, or train on more tuples.';
}
