import { copyPath, type Picture } from "../../../../model/site/picture";
import { useWords } from "../../runtime/context";
import { SafeImage } from "../../ui/pictures/SafeImage";

/** An image's smallest size. `alt` is empty because its label is beside it. */
export function Thumbnail({ picture }: { picture: Picture }) {
  const { src, smaller, width } = picture;
  const small = smaller?.[0] ? copyPath(picture, smaller[0]) : src;
  return (
    <SafeImage
      src={small}
      alt=""
      fallback={useWords("common").photoFailed}
      referrerPolicy={width ? undefined : "no-referrer"}
    />
  );
}
