import type { Picture } from "../../../../model/site/picture";
import { useWords } from "../../runtime/context";
import { SafeImage } from "../../ui/pictures/SafeImage";
import { resizedUrl } from "../../ui/pictures/SizedPicture";

/** An image's smallest size. `alt` is empty because its label is beside it. */
export function Thumbnail({ picture: { src, smaller, width } }: { picture: Picture }) {
  const small = smaller?.[0] ? resizedUrl(src, smaller[0]) : src;
  return (
    <SafeImage
      src={small}
      alt=""
      fallback={useWords("common").photoFailed}
      referrerPolicy={width ? undefined : "no-referrer"}
    />
  );
}
