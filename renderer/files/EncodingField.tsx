import type { Remedy } from '../../core/engine/api/files.ts';
import { Select } from '../ui/index.ts';

export const ENCODINGS = [
  { value: 'utf-8', label: 'UTF-8' },
  { value: 'latin1', label: 'Latin-1 (Western European)' },
  { value: 'iso-8859-15', label: 'Latin-9 (Western European)' },
  { value: 'macintosh', label: 'Mac Roman' },
  { value: 'iso-8859-2', label: 'Latin-2 (Central European)' },
  { value: 'windows-1250', label: 'Windows-1250 (Central European)' },
  { value: 'windows-1251', label: 'Windows-1251 (Cyrillic)' },
  { value: 'koi8-r', label: 'KOI8-R (Cyrillic)' },
  { value: 'utf-16le', label: 'UTF-16' },
  { value: 'gb18030', label: 'GB 18030 (Chinese)' },
  { value: 'shift_jis', label: 'Shift JIS (Japanese)' },
];

interface EncodingFieldProps {
  /** The code of the failure, if the file could not be read. */
  remedy: Remedy | undefined;
  value: string;
  onChange: (encoding: string) => void;
}

/** Shows only where a failure asks for an encoding, or one has been chosen. */
export function EncodingField({ remedy, ...state }: EncodingFieldProps) {
  if (state.value === 'utf-8' && remedy !== 'encoding') return null;
  return <Select inline label="Encoding" options={ENCODINGS} {...state} />;
}
