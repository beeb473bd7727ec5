import type { ComponentProps } from "react";

/** A one-colour button icon, as an SVG path on a 16 px grid. */
export interface Shape {
  name: string;
  path: string;
}

export function Glyph({ shape }: { shape: Shape }) {
  return (
    <svg width="16" height="16" fill="currentColor" aria-hidden="true" data-glyph={shape.name}>
      <path d={shape.path} />
    </svg>
  );
}

export interface GlyphButtonProps extends ComponentProps<"button"> {
  label: string;
  glyph: Shape;
}

export const GlyphButton = ({ label, glyph, ...rest }: GlyphButtonProps) => (
  <button type="button" aria-label={label} {...rest}>
    <Glyph shape={glyph} />
  </button>
);
