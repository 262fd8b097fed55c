import { useEffect, useEffectEvent } from 'react';

/** Listens while its component is mounted, and the listener is not null. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: ((event: WindowEventMap[Type]) => void) | null,
): void {
  const hear = useEffectEvent((event: WindowEventMap[Type]) => listener?.(event));
  const listens = listener !== null;
  useEffect(() => {
    if (listens) window.addEventListener(type, hear);
    return () => window.removeEventListener(type, hear);
  }, [type, listens]);
}
