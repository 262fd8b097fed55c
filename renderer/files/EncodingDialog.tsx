import { useState } from 'react';
import type { Upload } from '../../core/engine/api/files.ts';
import { Dialog, messageOf, Notice, Select } from '../ui/index.ts';
import { ENCODINGS } from './EncodingField.tsx';
import { openInEncoding, useUndecoded } from './open-files.ts';

const OTHERS = ENCODINGS.filter(({ value }) => value !== 'utf-8');

/** Asks for the encoding of each opened model whose words are not in UTF-8. */
export function EncodingDialog() {
  const file = useUndecoded(({ files }) => files.at(0));
  return file && <Question key={file.id} file={file} />;
}

function Question({ file }: { file: Upload }) {
  const [encoding, setEncoding] = useState('latin1');
  const [failure, setFailure] = useState<string>();
  const close = () =>
    useUndecoded.setState(({ files }) => ({ files: files.filter((each) => each !== file) }));
  return (
    <Dialog
      title="Choose an encoding"
      description={`The words of ${file.name} are not in UTF-8. Older models are often in Latin-1.`}
      action="Open"
      onClose={close}
      onSubmit={() =>
        void openInEncoding(file, encoding).then(close, (error: unknown) => setFailure(messageOf(error)))
      }
    >
      <Select label="Encoding" options={OTHERS} value={encoding} onChange={setEncoding} />
      {failure && <Notice tone="error">{failure}</Notice>}
    </Dialog>
  );
}
