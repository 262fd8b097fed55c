import { formatCount } from '../ui/index.ts';

const threeDigits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** A share times the `factor` of `rateOf`: "12.3%", or per million words "1,230". */
export function formatRate(share: number, factor: number): string {
  const rate = share * factor;
  return `${rate >= 1000 ? formatCount(Math.round(rate)) : threeDigits.format(rate)}${factor === 100 ? '%' : ''}`;
}
