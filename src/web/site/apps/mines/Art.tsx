import { useWords } from "../../runtime/context";
import { SafeImage } from "../../ui/pictures/SafeImage";
import art from "./art.svg";

export type ArtName = "flag" | "mine" | "wrong" | "ready" | "pressing" | "lost" | "won";

export function Art({ name }: { name: ArtName }) {
  return (
    <SafeImage
      src={`${art}#${name}`}
      alt=""
      fallback={useWords("common").iconFailed}
      loading="eager"
    />
  );
}
