import { useWords } from "../../runtime/context";
import { SafeImage } from "../../ui/pictures/SafeImage";
import styles from "./Desktop.module.css";

export function DesktopWallpaper({ src }: { src: string }) {
  const { photoFailed } = useWords("common");
  return (
    <SafeImage key={src} src={src} alt="" fallback={photoFailed} className={styles.wallpaper} />
  );
}
