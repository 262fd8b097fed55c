import { sum } from '../corpus/totals.ts';
import type { TreeNode } from './tree.ts';

/**
 * Moves the rows with less than `least`, in the slot and a priori, into their remainder, except under a row that the user
 * has opened. A row with only such children is shut. The top rows stay if there would be none left.
 */
export function foldSlight(
  nodes: TreeNode[],
  least: number,
  opened: ReadonlyMap<string, unknown>,
): TreeNode[] {
  const isWeighty = ({ key, masses: [{ p, q }] }: TreeNode) => key !== null && Math.max(p, q) >= least;
  function fold(siblings: TreeNode[]): TreeNode[] | null {
    const stays = siblings.filter(
      (node) => opened.has(node.parentId) || opened.has(node.id) || isWeighty(node),
    );
    if (stays.length === 0) return null;
    const rest = siblings.filter((node) => !stays.includes(node));
    const shown = stays.map((node) => ({ ...node, children: node.children && fold(node.children) }));
    if (rest.length === 0) return shown;
    const { parentId, depth } = rest[0];
    const [p, q] = (['p', 'q'] as const).map((walk) => sum(rest.map(({ masses }) => masses[0][walk])));
    const hidden = sum(rest.map((node) => (node.key === null ? node.hidden : 1)));
    return [
      ...shown,
      {
        id: `${parentId}/rest`,
        parentId,
        depth,
        key: null,
        via: [],
        masses: [{ p, q }],
        hidden,
        children: null,
      },
    ];
  }
  return fold(nodes) ?? nodes;
}
