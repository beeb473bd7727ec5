import { useWords } from "../../runtime/context";
import { SafeImage } from "../../ui/pictures/SafeImage";
import styles from "./Desktop.module.css";
import { useWallpaper } from "./useWallpaper";

export function DesktopWallpaper({ chosen }: { chosen?: string }) {
  const { photoFailed } = useWords("common");
  const wallpaper = useWallpaper(chosen);
  return (
    <SafeImage
      key={wallpaper.src}
      {...wallpaper}
      alt=""
      fallback={photoFailed}
      className={styles.wallpaper}
    />
  );
}
