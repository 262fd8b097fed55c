const whole = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const twoDigits = new Intl.NumberFormat('en', { minimumSignificantDigits: 2, maximumSignificantDigits: 2 });
const upToTwoPlaces = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

export { displayWord as spaced } from '../../core/engine/api/words.ts';

/** An observed count: 12,345, or 2.5 where frequencies are fractional. */
export function formatCount(count: number): string {
  return count > 0 && count < 0.01 ? '<0.01' : upToTwoPlaces.format(count);
}

/** A count with its noun: "1 tuple", "2,400 tuples". */
export function formatCounted(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** A count that the model expects, marked so that it never passes for an observed one: ≈1,234, ≈2.5. */
export function formatExpected(count: number): string {
  if (count < 0.05) return '≈0';
  return `≈${count < 9.95 ? count.toFixed(1) : whole.format(count)}`;
}

/** 0.123 as 12%, 0.0123 as 1.2%. Only 0 and 1 themselves read as 0% and 100%. */
export function formatPercent(share: number): string {
  if (share === 0) return '0%';
  if (share < 0.0005) return '<0.1%';
  if (share >= 0.995 && share < 1 - 1e-6) return '>99%';
  return `${(share * 100).toFixed(share < 0.0995 ? 1 : 0)}%`;
}

/** 0.123 as .123, for columns. */
export function formatProbability(probability: number): string {
  if (probability < 1e-12) return '0';
  return probability < 0.0005 ? '<.001' : probability.toFixed(3).replace(/^0/, '');
}

/** Three digits of a probability that may be tiny: .0123, 1.23e−7. */
export function formatTiny(probability: number): string {
  if (probability === 0) return '0';
  return probability < 0.001
    ? probability.toExponential(2).replace('-', '−')
    : probability.toPrecision(3).replace(/^0/, '');
}

/** A signed amount in three places, with a true minus sign: +.250, −.012. */
export function formatSigned(amount: number): string {
  const size = Math.abs(amount).toFixed(3).replace(/^0/, '');
  return size === '.000' ? size : `${amount < 0 ? '−' : '+'}${size}`;
}

/** A ratio: ×0.70, ×3.3, ×1,240. */
export function formatRatio(ratio: number): string {
  if (ratio < 0.01) return '<×0.01';
  return `×${(ratio < 100 ? twoDigits : whole).format(ratio)}`;
}

/** "8 s", "3 min 20 s", "2 h 5 min". */
export function formatDuration(seconds: number): string {
  const total = Math.ceil(seconds);
  const minutes = Math.floor(total / 60);
  if (minutes === 0) return `${total} s`;
  if (minutes < 60) return `${minutes} min ${total % 60} s`;
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function formatBytes(bytes: number): string {
  if (bytes >= 1e9) return `${(bytes / 1e9).toFixed(1)} GB`;
  return bytes >= 1e6 ? `${whole.format(bytes / 1e6)} MB` : `${whole.format(Math.ceil(bytes / 1e3))} kB`;
}

/** A similarity or an overlap: .72, 1.00. */
export function formatSimilarity(similarity: number): string {
  return formatProbability(similarity) === '0' ? '0' : similarity.toFixed(2).replace(/^0/, '');
}

/** For SVG, which neither wraps nor cuts text. */
export function clipped(text: string, letters: number): string {
  return text.length > letters ? `${text.slice(0, letters - 1)}…` : text;
}
