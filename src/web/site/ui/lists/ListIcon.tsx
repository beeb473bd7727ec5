import { useWords } from "../../runtime/context";
import album from "../icons/album.svg";
import diary from "../icons/diary.svg";
import { Picture } from "../pictures/Picture";
import sizes from "../pictures/Picture.module.css";

/** Apart from the other icons, whose addresses every site's script holds. */
export function ListIcon({ name }: { name: "diary" | "album" }) {
  const { iconFailed } = useWords("common");
  return (
    <Picture src={{ album, diary }[name]} alt="" fallback={iconFailed} className={sizes.size32} />
  );
}
