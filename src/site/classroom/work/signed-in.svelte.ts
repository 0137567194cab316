const KEY = 'cluster-lab:student';

// For this tab only: it outlasts a reload, but the next person at the computer is asked afresh.
function remembered(): string {
  try {
    return sessionStorage.getItem(KEY) ?? '';
  } catch {
    return '';
  }
}

let student = $state(remembered());

/** Empty if nobody has given an ID. */
export const signedIn = (): string => student;

export function signIn(id: string): void {
  student = id;
  try {
    sessionStorage.setItem(KEY, id);
  } catch {
    // Storage is blocked, so a reload will ask again.
  }
}
