import { create } from 'zustand';
import { isFromFolder, isHidden, type Upload } from '../../core/engine/api/files.ts';
import { engine } from '../queries/engine.ts';
import { messageOf, toastError } from '../ui/toast.ts';

const CHUNK_BYTES = 4 * 2 ** 20;
/** Enough of a recording for the engine to say that it is no text. */
const SIGNATURE_BYTES = 4096;

class Unreadable extends Error {}

/** What is on its way in, if anything, and how much of it has arrived. */
export const useOpening = create<{ name: string | null; share: number }>(() => ({ name: null, share: 0 }));

/** Shows the system's file picker. It gives no files if the user calls it off. */
export function pickFiles({ folder = false } = {}): Promise<File[]> {
  const input = document.createElement('input');
  Object.assign(input, { type: 'file', multiple: true, webkitdirectory: folder });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

/** The files anywhere in a folder that the user picks. */
export async function pickFolder(): Promise<File[]> {
  const files = await pickFiles({ folder: true });
  const named = files.map((file) => asMember(file, file.webkitRelativePath));
  return named.length === 0 ? [] : visibleIn(named[0].name.split('/')[0], named);
}

/** Dropped files, and those anywhere in dropped folders. Call it while the event lasts. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const found = Array.from(items, async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? visibleIn(entry.name, await filesIn(entry)) : (file ?? []);
  });
  return (await Promise.all(found)).flat();
}

function visibleIn(folder: string, files: File[]): File[] {
  const visible = files.filter(({ name }) => !isHidden(name.slice(folder.length)));
  if (visible.length === 0) throw new Error(`The folder ${folder} is empty.`);
  return visible;
}

/** Corpora often lie beside gigabytes of recordings, which are not worth copying. */
function asMember(file: File, path: string): File {
  return new File([/^(audio|video|image)\//.test(file.type) ? file.slice(0, SIGNATURE_BYTES) : file], path);
}

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [asMember(file, entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[][] = [];
  // A folder's entries come a hundred at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (entries.length === 0) return files.flat();
    files.push(...(await Promise.all(entries.map(filesIn))));
  }
}

export async function uploadFile(file: File, onChunk?: (bytes: number) => void): Promise<Upload> {
  const id = await engine.startUpload({});
  const read = (start: number) =>
    file
      .slice(start, start + CHUNK_BYTES)
      .arrayBuffer()
      .catch((error: unknown) => {
        throw new Unreadable(`Cannot read ${file.name}: ${messageOf(error)}`);
      });
  for (let sent = 0, chunk = await read(0); chunk.byteLength > 0;) {
    const bytes = new Uint8Array(chunk);
    sent += bytes.length;
    [chunk] = await Promise.all([read(sent), engine.appendToUpload({ upload: id, bytes })]);
    onChunk?.(bytes.length);
  }
  return { id, name: file.name };
}

/** Shows its progress in `useOpening`. */
export async function uploadFiles(files: File[]): Promise<Upload[]> {
  const total = files.reduce((bytes, file) => bytes + file.size, 0);
  const uploads: Upload[] = [];
  useOpening.setState({ share: 0 });
  try {
    for (const file of files) {
      useOpening.setState({ name: file.name });
      try {
        uploads.push(
          await uploadFile(file, (bytes) =>
            useOpening.setState(({ share }) => ({ share: share + bytes / total })),
          ),
        );
      } catch (error) {
        // The rest of a folder goes on.
        if (!(error instanceof Unreadable && isFromFolder(file))) throw error;
        toastError(error);
      }
    }
    return uploads;
  } finally {
    useOpening.setState({ name: null });
  }
}
