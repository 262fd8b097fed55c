/** Made from docs/ by build/steps/manual.ts. */
declare module 'virtual:manual' {
  export const pages: import('./page.ts').Page[];
}
