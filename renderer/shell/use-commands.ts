import { useEffect, useState } from 'react';
import type { Command } from '../../core/engine/api/desktop.ts';
import type { RunSummary } from '../../core/engine/api/runs.ts';
import { closeHelp, goBackInHelp, isHelpOpen, openHelp } from '../help/trail.ts';
import { host } from '../host/index.ts';
import { listedRun } from '../queries/runs.ts';
import { setDisplay } from '../state/display.ts';
import { goBack, goForward, select, useHistory } from '../state/selection.ts';
import { toast, toastError, useWindowEvent } from '../ui/index.ts';

const MOUSE_BACK = 3;
const MOUSE_FORWARD = 4;

function travel(back: boolean, event?: Event): void {
  event?.preventDefault();
  if (!isHelpOpen()) (back ? goBack : goForward)();
  else if (back) goBackInHelp();
}

export function isTyping({ target }: Event): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

function onKeyDown(event: KeyboardEvent): void {
  // On a Mac, Option with an arrow moves by words in a text field.
  if (!event.altKey || isTyping(event)) return;
  if (event.key === 'ArrowLeft' || event.key === 'ArrowRight') travel(event.key === 'ArrowLeft', event);
}

function onMouseUp(event: MouseEvent): void {
  if (event.button === MOUSE_BACK || event.button === MOUSE_FORWARD)
    travel(event.button === MOUSE_BACK, event);
}

function obey(command: Command, startExport: () => void): void {
  if (['export', 'view', 'run'].includes(command.type)) closeHelp();
  switch (command.type) {
    case 'export':
      return startExport();
    case 'view':
      return select({ view: command.view });
    case 'run':
      return select({ view: 'clusters', run: command.run });
    case 'back':
    case 'forward':
      return travel(command.type === 'back');
    case 'search':
      return document
        .querySelector<HTMLInputElement>(isHelpOpen() ? 'nav header input' : 'header input')
        ?.select();
    case 'theme':
      return setDisplay({ theme: command.theme });
    case 'help':
      return openHelp(command.place);
    case 'warn':
      return toastError(command.message);
  }
}

/** Follows the shortcuts for Back and Forward, and the native menu. Call it once. */
export function useCommands() {
  const [exporting, setExporting] = useState<RunSummary>();
  const [startExport] = useState(() => () => {
    const run = listedRun(useHistory.getState().present.run);
    if (run) setExporting(run);
    else toast('There is no run to export.');
  });

  useWindowEvent('keydown', onKeyDown);
  useWindowEvent('mouseup', onMouseUp);
  useEffect(() => host.onCommand?.((command) => obey(command, startExport)), [startExport]);

  return { exporting, startExport, endExport: () => setExporting(undefined) };
}
