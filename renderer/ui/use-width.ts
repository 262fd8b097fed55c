import { type RefCallback, useCallback, useState } from 'react';

/** Give the first to an element as its ref. The second is its inner width, or 0 until that is known. */
export function useWidth<Measured extends Element>(): [RefCallback<Measured>, number] {
  const [width, setWidth] = useState(0);
  const measure = useCallback((element: Measured) => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry.contentRect.width)));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [measure, width];
}
