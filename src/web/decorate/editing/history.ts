const MAX_STEPS = 100;

export interface History<Value> {
  past: Value[];
  present: Value;
  future: Value[];
}

export const newHistory = <Value>(present: Value): History<Value> => ({
  past: [],
  present,
  future: [],
});

export function pushed<Value>({ past, present }: History<Value>, next: Value): History<Value> {
  return { past: [...past, present].slice(-MAX_STEPS), present: next, future: [] };
}

export function undone<Value>({ past, present, future }: History<Value>) {
  const last = past.at(-1);
  return last && { past: past.slice(0, -1), present: last, future: [present, ...future] };
}

export function redone<Value>({ past, present, future: [next, ...future] }: History<Value>) {
  return next && { past: [...past, present], present: next, future };
}
