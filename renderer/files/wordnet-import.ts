import { create } from 'zustand';
import type { Upload } from '../../core/engine/api/files.ts';
import { engine } from '../queries/engine.ts';

/** The latest import, which goes on while another view is shown. */
export const useWordnetImport = create<{ files: Upload[]; encoding: string; job?: string; chosen?: boolean }>(
  () => ({ files: [], encoding: 'utf-8' }),
);

export async function importWordnet(files: Upload[], encoding = 'utf-8'): Promise<void> {
  const job = await engine.importWordnet({ files, encoding });
  useWordnetImport.setState({ files, encoding, job, chosen: false });
}
