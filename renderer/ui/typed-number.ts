/** As 1,500 or 1.500: a comma or a point before each three digits. */
export function hasThousands(text: string, separator: ',' | '.'): boolean {
  return new RegExp(`^[1-9]\\d{0,2}([${separator}]\\d{3})+$`).test(text.trim());
}

/** Null for no text. NaN for no number, and for 1.000, which is one to some people and a thousand to others. */
export function readNumber(text: string): number | null {
  if (text.trim() === '') return null;
  if (hasThousands(text, '.')) return NaN;
  return Number(hasThousands(text, ',') ? text.replaceAll(',', '') : text);
}
