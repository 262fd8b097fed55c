/** A heading with what stands below it. */
export interface Section {
  /** As `words#search`. It is the heading's id, and links to it have it as `data-place`. */
  place: string;
  title: string;
  /** 1 for the page's own title. */
  depth: number;
  html: string;
}

export interface Page {
  /** Its file's name, in lower case and without `.md`. */
  name: string;
  title: string;
  sections: Section[];
}
