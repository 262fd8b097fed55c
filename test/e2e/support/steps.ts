// What a user does in the window, whatever the host.

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const field = (page, label) => page.getByLabel(label, { exact: true });
export const clusterRows = (page) => page.getByRole('listbox', { name: 'Clusters' }).getByRole('option');
export const queue = (page) => page.getByRole('list', { name: 'Queue' });

export const showView = (page, name) =>
  page.getByRole('tablist', { name: 'Views' }).getByRole('tab', { name }).click();

/** Presses a button that opens the file picker, and picks. */
export async function pick(page, name, paths) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await chooser.setFiles(paths);
}

export async function drop(page, name, bytes) {
  await page.evaluate(
    ([fileName, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(content)], fileName));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, [...bytes]],
  );
}

/** Waits until the preview is there. */
export async function chooseData(page, path) {
  await showView(page, 'Train');
  await pick(page, 'Choose a file…', path);
  await page.getByText(/Needs about .* of memory/).waitFor();
}

/** `values` are by label. Their folds must be open. */
export async function train(page, values) {
  for (const [label, value] of Object.entries(values)) {
    await page.getByRole('textbox', { name: label, exact: true }).fill(String(value));
  }
  // Enter does nothing while the data is still being read.
  await page.locator('form button[type=submit]:enabled').first().waitFor();
  await page.keyboard.press('Enter');
}

export async function exportRun(app, format, path) {
  await button(app.page, 'Export…').click();
  await field(app.page, 'Format').selectOption(format);
  await app.saveTo(path, () => button(app.page, 'Export').click());
}

/** Drags real files or folders onto the window, as a file manager does. */
export async function dropPaths(page, files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data });
}
