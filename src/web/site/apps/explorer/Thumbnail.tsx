import type { Picture as PictureData } from "../../../../model/site/picture";
import { useWords } from "../../runtime/context";
import { Picture } from "../../ui/pictures/Picture";
import { copyOf } from "../../ui/pictures/SizedPicture";

/** The smallest copy of a picture, beside a text that names it. */
export function Thumbnail({ picture: { src, smaller, width } }: { picture: PictureData }) {
  const small = smaller?.[0] ? copyOf(src, smaller[0]) : src;
  return (
    <Picture
      src={small}
      alt=""
      fallback={useWords("common").photoFailed}
      referrerPolicy={width ? undefined : "no-referrer"}
    />
  );
}
