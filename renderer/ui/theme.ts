import { useLayoutEffect } from 'react';
import type { Theme } from '../../core/engine/api/desktop.ts';

export type { Theme };

/** Keeps the page in a theme, following the system's changes under 'system'. */
export function useAppliedTheme(theme: Theme): void {
  useLayoutEffect(() => {
    const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
    const apply = () => {
      const systemTheme = systemIsDark.matches ? 'dark' : 'light';
      document.documentElement.dataset.theme = theme === 'system' ? systemTheme : theme;
    };
    apply();
    systemIsDark.addEventListener('change', apply);
    return () => systemIsDark.removeEventListener('change', apply);
  }, [theme]);
}
