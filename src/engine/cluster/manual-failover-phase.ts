type ManualFailoverPhase = 'pausingWrites' | 'awaitingOffset' | 'catchingUp' | 'mayStand';
export type ManualFailoverValue = 'idle' | { active: ManualFailoverPhase };

export const manualFailoverPhase = (value: ManualFailoverValue): ManualFailoverPhase | 'idle' =>
  typeof value === 'string' ? value : value.active;
