import { Command } from 'commander';
import { wholeNumber } from '../options.ts';
import { runBrowserMode } from '../server/browser-mode.ts';

export const serveCommand = new Command('serve')
  .description('serve the app to a browser on this machine, and print its address')
  .argument('[file]', 'a model to show; or a tuple file, a CoNLL-U file or a folder of them to train on')
  .option('--port <number>', 'the port on 127.0.0.1; 0 picks a free one', wholeNumber(0, 65_535), 0)
  .addHelpText(
    'after',
    `
Example:
  verbscope serve news.verbscope --port 8642
  ssh -L 8642:127.0.0.1:8642 SERVER    # on your own machine, if Verbscope runs on a server`,
  )
  .action((file: string | undefined, { port }: { port: number }) => runBrowserMode(file, port));
