// A click does what the user aimed at, even if the window changes while they click.

const PRESSABLE = 'button, a, tr, [role=option]';
const CONTROL = `${PRESSABLE}, input, textarea, select, label`;
/** A button that does something, as against one that switches. `data-repeats` marks a step, such as Back. */
const ACTS_ONCE = 'button:not([data-repeats], [role], [aria-expanded], [aria-pressed])';
/** Pixels that a hand may slip in a click. */
const SLIP = 4;
/** A press that lasts longer is a drag, or its end went unseen. */
const LONGEST_PRESS_MILLISECONDS = 1500;

let press: AbortController | undefined;
const waiting: (() => void)[] = [];

/** Call it once, before anything is drawn. */
export function keepClicksSteady(): void {
  window.addEventListener('pointerdown', followPress, true);
  dropStrayRepeats();
}

/** For changes that the user did not ask for: they wait, in their order, until a click is complete. */
export function afterClick(change: () => void): void {
  if (press) waiting.push(change);
  else change();
}

function followPress({ target, pointerId, button, clientX, clientY }: PointerEvent): void {
  if (button !== 0 || !(target instanceof Element) || !target.closest(PRESSABLE)) return;
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const letGo = () => target.hasPointerCapture(pointerId) && target.releasePointerCapture(pointerId);

  // What was pressed gets the click wherever it has moved, unless the pointer itself moves away.
  target.setPointerCapture(pointerId);
  window.addEventListener(
    'pointermove',
    (event) => Math.hypot(event.clientX - clientX, event.clientY - clientY) > SLIP && letGo(),
    options,
  );

  function end(): void {
    listening.abort();
    if (press === listening) press = undefined;
    if (!press) for (const change of waiting.splice(0)) change();
  }
  press = listening;
  const timer = setTimeout(() => (letGo(), end()), LONGEST_PRESS_MILLISECONDS);
  function release(): void {
    clearTimeout(timer);
    // The click follows in the same task.
    setTimeout(end);
  }
  for (const type of ['pointerup', 'pointercancel']) window.addEventListener(type, release, options);
}

/** The second click of a double click reaches only what the first did, and no button that acts. */
function dropStrayRepeats(): void {
  let first: { control: Element; text: string | null } | undefined;
  let isStray = false;

  function judge({ target, detail }: MouseEvent): void {
    if (!(target instanceof Element)) return;
    const control = target.closest(CONTROL) ?? target;
    // Lists use their rows again for other contents.
    const text = control.textContent;
    if (detail <= 1) first = { control, text };
    isStray = detail > 1 && (control !== first?.control || text !== first.text || control.matches(ACTS_ONCE));
  }

  function drop(event: MouseEvent): void {
    // A click by the keyboard has no count.
    if (!isStray || event.detail === 0 || event.button !== 0) return;
    event.preventDefault();
    event.stopPropagation();
  }

  window.addEventListener('mousedown', judge, true);
  for (const type of ['mousedown', 'click', 'dblclick'] as const) window.addEventListener(type, drop, true);
}
