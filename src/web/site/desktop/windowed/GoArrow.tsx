import { Glyph } from "../../ui/Glyph";

const ARROW = { name: "go", path: "M8 1.5 14.5 8 8 14.5l-2-2L9.1 9.4H1.5V6.6h7.6L6 3.5z" };

export const GoArrow = () => <Glyph shape={ARROW} />;
