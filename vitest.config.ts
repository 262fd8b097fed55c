import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // A library starts empty, unless a test asks for the examples.
    env: { VERBSCOPE_EXAMPLES: 'off' },
    // Generous, since they only catch hangs: speed is the benchmark's business.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
