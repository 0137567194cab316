import type { SandboxSession } from '../session.svelte';

export interface DialogProps {
  session: SandboxSession;
  onclose: () => void;
}
