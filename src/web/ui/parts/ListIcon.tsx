import { useWords } from "../../runtime/context";
import { Picture } from "../Picture";
import sizes from "../Picture.module.css";
import album from "./icons/album.svg";
import diary from "./icons/diary.svg";

/** Apart from the other icons, whose addresses every site's script holds. */
export function ListIcon({ name }: { name: "diary" | "album" }) {
  const { iconFailed } = useWords("common");
  return (
    <Picture src={{ album, diary }[name]} alt="" fallback={iconFailed} className={sizes.size32} />
  );
}
