export function loadSheets(): typeof import('@e965/xlsx');
