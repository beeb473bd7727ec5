import type { Picture } from "../../../../model/site/picture";
import { FULL_WIDTH, SizedPicture } from "../pictures/SizedPicture";
import article from "./article.module.css";
import { LightboxLink } from "./Lightbox";

/** A cover, or one of a project's pictures, which are outside the document's text. */
export function ArticlePicture({ picture, isCover }: { picture: Picture; isCover?: boolean }) {
  return (
    <LightboxLink picture={picture}>
      <SizedPicture
        picture={picture}
        displayWidth={FULL_WIDTH}
        inView={isCover ? "both" : undefined}
        className={article.picture}
      />
    </LightboxLink>
  );
}
