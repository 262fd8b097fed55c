// What each bundler put into its output, for the third-party notices.
import type { Metafile } from 'esbuild';
import type { build } from 'vite';

export function bundledByEsbuild({ metafile }: { metafile: Metafile }): string[] {
  return Object.values(metafile.outputs).flatMap(({ inputs }) =>
    Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0),
  );
}

/** Scripts only, and none of the virtual ones, whose ids start with a null. */
export function bundledByVite(result: Awaited<ReturnType<typeof build>>): string[] {
  return [result]
    .flat()
    .flatMap((each) => ('output' in each ? each.output : []))
    .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
    .filter((id) => !id.startsWith('\0'));
}
