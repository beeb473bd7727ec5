import { memo, type SyntheticEvent } from "react";
import type { Size } from "../../../../../model/desktop/desktop";
import { PATHS } from "../../../../../model/pages/routes";
import { useShell, useWords } from "../../../runtime/context";
import { Link } from "../../../runtime/navigation/Link";
import { Glyph } from "../../../ui/Glyph";
import { longTextAttribute } from "../../../ui/text/longText";
import { OwnerText } from "../../../ui/text/OwnerText";
import { DesktopWallpaper } from "../../classic/Wallpaper";
import type { WorkspaceDesk } from "../state/createDesk";
import { UserPicture } from "../UserPicture";
import { DesktopIcons } from "./DesktopIcons";
import styles from "./Surface.module.css";

const ARROW = { name: "go", path: "M8 1.5 14.5 8 8 14.5l-2-2L9.1 9.4H1.5V6.6h7.6L6 3.5z" };

/** The owner's name and a link to the portfolio. It is not a window, so it cannot be closed. */
function Greeting() {
  const { name, label, status, langs } = useShell().owner;
  return (
    <div className={styles.greeting} {...longTextAttribute(name)}>
      <UserPicture className={styles.picture} />
      <div className={styles.who}>
        <OwnerText as="strong" text={name} lang={langs?.name} />
        <OwnerText as="p" text={label} lang={langs?.label} />
        <OwnerText as="small" text={status} lang={langs?.status} />
      </div>
      <Link href={PATHS.portfolio} className={styles.invitation} data-focus-fallback>
        {useWords("windows").portfolioInvitation}
        <Glyph shape={ARROW} />
      </Link>
    </div>
  );
}

interface SurfaceProps {
  desk: WorkspaceDesk;
  area: Size;
  isCovered: boolean;
  /** The wallpaper that the visitor chose in Display, if any. */
  chosen?: string;
}

export const Surface = memo(({ desk, area, isCovered, chosen }: SurfaceProps) => {
  const blur = ({ target }: SyntheticEvent) => desk.blur((target as Element).closest("a") !== null);
  return (
    <div className={styles.surface} inert={isCovered} onPointerDown={blur} onFocusCapture={blur}>
      <DesktopWallpaper chosen={chosen} />
      <Greeting />
      <DesktopIcons desk={desk} area={area} />
    </div>
  );
});
