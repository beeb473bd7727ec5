import { tabPath } from "../../../../model/pages/routes";
import { Link } from "../../runtime/navigation/Link";
import { classes } from "../classes";
import { Glyph } from "../Glyph";
import { RIGHT } from "../glyphs";
import { Icon } from "../pictures/SafeImage";
import tiles from "../tiles.module.css";
import styles from "./ViewAllLink.module.css";

/** The mobile page's link to the full diary or album. */
export function ViewAllLink({ name, label }: { name: "diary" | "album"; label: string }) {
  return (
    <Link href={tabPath(name)} className={classes(tiles.button, styles.all)}>
      <Icon name={name} size={32} />
      {label}
      <Glyph shape={RIGHT} />
    </Link>
  );
}
