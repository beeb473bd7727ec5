/** The folder history for Back and Forward. */
export interface Trail {
  paths: string[];
  at: number;
}

const MAX_LENGTH = 50;

export function visit(trail: Trail, path: string): Trail {
  if (trail.paths[trail.at] === path) return trail;
  const paths = [...trail.paths.slice(0, trail.at + 1), path].slice(-MAX_LENGTH);
  return { paths, at: paths.length - 1 };
}
