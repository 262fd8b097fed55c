import { Download, FileCode, Image, type LucideIcon, Sheet, Spline } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Table, tableToLatex, tableToTsv } from '../../core/engine/api/exports.ts';
import { BarFigure } from '../charts/BarFigure.tsx';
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
  /** In place of `figure`, for a list with bars: the name of the table's column that they show. */
  bars?: string;
  /** A document in place of a table that is too wide to print. */
  latex?: () => Promise<string>;
}

/** Saves a figure as SVG or PNG, and a table as TSV or LaTeX. */
export function ExportMenu({ name, figure: drawn, table, bars, latex }: ExportMenuProps) {
  const figure = table && bars ? async () => <BarFigure table={await table()} bars={bars} /> : drawn;
  const item = (label: string, icon: LucideIcon, extension: string, make: Parameters<typeof save>[2]) => (
    <MenuItem icon={icon} onSelect={() => void save(name, extension, make)}>
      {label}
    </MenuItem>
  );
  return (
    <Menu trigger={<IconButton icon={Download} label={`Export ${name}`} />}>
      {figure && item('Figure as SVG', Spline, 'svg', async () => figureToSvg(await figure()))}
      {figure && item('Figure as PNG', Image, 'png', async () => figureToPng(await figure()))}
      {table && item('Table as TSV', Sheet, 'tsv', async () => tableToTsv(await table()))}
      {table && !latex && item('Table as LaTeX', FileCode, 'tex', async () => tableToLatex(await table()))}
      {latex && item('Text as LaTeX', FileCode, 'tex', latex)}
    </Menu>
  );
}
