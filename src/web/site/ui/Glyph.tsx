/** A one-colour mark for a button, on a 16 px grid. Each is defined beside its user, for its chunk's sake. */
export interface Shape {
  name: string;
  path: string;
}

export const EXTERNAL: Shape = {
  name: "external",
  path: "M8 3h5v5l-1.8-1.8-4.4 4.4-1.4-1.4 4.4-4.4zM2 5h4v1.4H3.4v6.2h6.2V10H11v4H2z",
};

/** It takes the colour of the text. */
export function Glyph({ shape }: { shape: Shape }) {
  return (
    <svg width="16" height="16" fill="currentColor" aria-hidden="true" data-glyph={shape.name}>
      <path d={shape.path} />
    </svg>
  );
}
