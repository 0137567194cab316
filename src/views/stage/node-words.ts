import type { useStageText } from './messages';
import type { NodePicture } from './picture';

type Translator = ReturnType<typeof useStageText>;

/** What it is doing, in a word or two. */
export function captionOf(t: Translator, node: NodePicture): string {
  const { process, election, role, hasSlots } = node;
  if (process !== 'running') return t(process);
  if (election) return election === 'waiting' ? t('aboutToStand') : t('candidate', election);
  return t(role === 'master' && !hasSlots ? 'emptyMaster' : role);
}

export function opinionOf(t: Translator, { opinion }: NodePicture): string | undefined {
  if (!opinion) return undefined;
  return opinion.of > 1 ? t('opinion', opinion) : opinion.flag;
}

/** All that the picture says about a node, for a screen reader. */
export function describeNode(t: Translator, node: NodePicture, master: string): string {
  const role = node.role === 'replica' ? t('replicaOf', { master }) : t(node.role);
  const caption = captionOf(t, node);
  return [
    node.label,
    role,
    caption !== t(node.role) && caption,
    opinionOf(t, node),
    node.isDown && t('down'),
  ]
    .filter(Boolean)
    .join(', ');
}
