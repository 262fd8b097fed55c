import { closeHelp } from '../help/trail.ts';
import { goBack, goForward, type History, useHistory } from '../state/selection.ts';

/** Each step may hold a pasted list, and a page may store only a few megabytes. */
const STEPS_SAVED = 20;

const storageKey = () => `history ${location.pathname}`;
const depthOfEntry = () => (history.state as { depth: number } | null)?.depth;

/** Makes the browser's Back and Forward walk the selection's history, and a reload return to it. */
export function shareHistoryWithBrowser(): void {
  // Only an entry of ours is a reload. A page that is opened anew may hold another run.
  const saved = depthOfEntry() === undefined ? null : sessionStorage.getItem(storageKey());
  if (saved) useHistory.setState(JSON.parse(saved) as History);
  window.addEventListener('pagehide', save);

  // The entries hold no selections: browsers keep few of them, and limit how often one may be changed.
  let depth = depthOfEntry() ?? 0;
  let isFollowing = false;
  history.replaceState({ depth }, '');

  useHistory.subscribe((now, before) => {
    if (isFollowing || now.past === before.past) return;
    if (now.present === before.future[0]) go(1);
    else if (now.present === before.past.at(-1)) go(-1);
    else history.pushState({ depth: ++depth }, '');
  });

  function go(step: number): void {
    if (depth + step < 0) return;
    depth += step;
    history.go(step);
  }

  window.addEventListener('popstate', () => {
    const wanted = depthOfEntry() ?? depth;
    if (wanted !== depth) closeHelp();
    isFollowing = true;
    for (; depth > wanted; depth--) goBack();
    for (; depth < wanted; depth++) goForward();
    isFollowing = false;
  });
}

function save(): void {
  const { past, present, future } = useHistory.getState();
  const near: History = { past: past.slice(-STEPS_SAVED), present, future: future.slice(0, STEPS_SAVED) };
  // If it is too large to store, the reload must not find an older one.
  sessionStorage.removeItem(storageKey());
  sessionStorage.setItem(storageKey(), JSON.stringify(near));
}
