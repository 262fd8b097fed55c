// V8 builds a constant vector anew at each use, in three steps. From memory it takes one.
const CONSTANTS = memory.data<f32>([
  <f32>Math.SQRT1_2,
  1,
  <f32>(2 / Math.LN2),
  <f32>(2 / 3 / Math.LN2),
  <f32>(2 / 5 / Math.LN2),
  <f32>(2 / 7 / Math.LN2),
  1e-30,
]);

/** Of positive normal numbers, to float32's precision, by the series of artanh. @inline */
export function log2(x: v128): v128 {
  // Mantissas are taken from √½ up to √2, so that the result is accurate near 1 too.
  const exponent = i32x4.shr_s(i32x4.sub(x, v128.load32_splat(CONSTANTS, 0)), 23);
  const mantissa = i32x4.sub(x, i32x4.shl(exponent, 23));
  const one = v128.load32_splat(CONSTANTS, 4);
  const z = f32x4.div(f32x4.sub(mantissa, one), f32x4.add(mantissa, one));
  const square = f32x4.mul(z, z);
  const low = f32x4.add(v128.load32_splat(CONSTANTS, 8), f32x4.mul(square, v128.load32_splat(CONSTANTS, 12)));
  const high = f32x4.add(
    v128.load32_splat(CONSTANTS, 16),
    f32x4.mul(square, v128.load32_splat(CONSTANTS, 20)),
  );
  const series = f32x4.add(low, f32x4.mul(f32x4.mul(square, square), high));
  return f32x4.add(f32x4.convert_i32x4_s(exponent), f32x4.mul(z, series));
}

/** count · log2(count ÷ expected), which is 0 for no count. @inline */
export function surprise(count: v128, expected: v128): v128 {
  return f32x4.mul(count, log2(f32x4.div(f32x4.pmax(count, v128.load32_splat(CONSTANTS, 24)), expected)));
}
