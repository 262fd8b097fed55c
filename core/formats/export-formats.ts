interface ExportFormatInfo {
  label: string;
  description: string;
  /** Without the dot. */
  extension: string;
  /** Whether the choice of score changes the file. */
  scored: boolean;
}

export const EXPORT_FORMATS = {
  html: {
    label: 'Web page',
    description: 'The run in one file, to browse without Verbscope. It holds the tuples, and no sentences',
    extension: 'html',
    scored: true,
  },
  tsv: {
    label: 'Table',
    description: 'Clusters, verbs, frames and scored concepts, for a spreadsheet or R',
    extension: 'tsv',
    scored: true,
  },
  latex: {
    label: 'LaTeX',
    description: 'Tables of the clusters, their preferences and your notes',
    extension: 'tex',
    scored: true,
  },
  methods: {
    label: 'Methods paragraph',
    description: 'How the run was made, with its settings, data hash and references',
    extension: 'txt',
    scored: true,
  },
  dot: {
    label: 'Graphviz',
    description: 'Each cluster as a tree of its slots and the concepts that they prefer',
    extension: 'dot',
    scored: true,
  },
  json: {
    label: 'JSON',
    description: 'Clusters, verbs, frames and scored concepts, for scripts',
    extension: 'json',
    scored: true,
  },
  cluster: {
    label: 'Cluster file',
    description: 'Readable text, which Verbscope also opens again',
    extension: 'cluster',
    scored: true,
  },
  model: {
    label: 'Verbscope model',
    description: 'The whole run with its names and notes, to open elsewhere. It holds no sentences',
    extension: 'verbscope',
    scored: false,
  },
  params: {
    label: 'Parameters',
    description: 'Every probability, in LSCpref’s four columns',
    extension: 'params',
    scored: false,
  },
  lsc: {
    label: 'LSC model',
    description: 'LSC’s binary format, for a model with one frame and no hierarchy. It holds no names',
    extension: 'lsc',
    scored: false,
  },
} satisfies Record<string, ExportFormatInfo>;

export type ExportFormat = keyof typeof EXPORT_FORMATS;
export const EXPORT_FORMAT_NAMES = Object.keys(EXPORT_FORMATS) as ExportFormat[];

/** Those in which one verb's entry can be written. */
export const ENTRY_FORMAT_NAMES = ['html', 'latex', 'tsv', 'json'] as const satisfies ExportFormat[];
export type EntryFormat = (typeof ENTRY_FORMAT_NAMES)[number];
