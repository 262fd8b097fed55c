import { Download, FileCode, Image, Sheet, Spline } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Table, tableToLatex, tableToTsv } from '../../core/engine/api/exports.ts';
import { IconButton, Menu, MenuItem } from '../ui/index.ts';
import { figureToPng, figureToSvg } from './figure.tsx';
import { save } from './save.ts';

interface ExportMenuProps {
  /** What is exported. It names the file, and the button: "Export eat obj". */
  name: string;
  /**
   * One `<svg>` with a width and a height, its legend inside. It may use the design tokens and classes.
   * Keep to shapes and text in flat colours: the PNG has no gradients, patterns, markers or clipping.
   */
  figure?: () => ReactElement | Promise<ReactElement>;
  table?: () => Table | Promise<Table>;
}

/** Saves a figure as SVG or PNG, and a table as TSV or LaTeX. */
export function ExportMenu({ name, figure, table }: ExportMenuProps) {
  const saving = (extension: string, make: () => Promise<Uint8Array | string>) => () =>
    void save(name, extension, make);
  return (
    <Menu trigger={<IconButton icon={Download} label={`Export ${name}`} />}>
      {figure && (
        <>
          <MenuItem icon={Spline} onSelect={saving('svg', async () => figureToSvg(await figure()))}>
            Figure as SVG
          </MenuItem>
          <MenuItem icon={Image} onSelect={saving('png', async () => figureToPng(await figure()))}>
            Figure as PNG
          </MenuItem>
        </>
      )}
      {table && (
        <>
          <MenuItem icon={Sheet} onSelect={saving('tsv', async () => tableToTsv(await table()))}>
            Table as TSV
          </MenuItem>
          <MenuItem icon={FileCode} onSelect={saving('tex', async () => tableToLatex(await table()))}>
            Table as LaTeX
          </MenuItem>
        </>
      )}
    </Menu>
  );
}
