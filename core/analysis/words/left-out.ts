/** What a verb's page and entry say of the tokens that the filters took from it, if anything. */
export function describeLeftOut(leftOut: number | null): string {
  if (leftOut === null) return 'the filters may have left out more';
  return leftOut > 0
    ? `the filters left out ${leftOut.toLocaleString('en', { maximumFractionDigits: 2 })} more`
    : '';
}
