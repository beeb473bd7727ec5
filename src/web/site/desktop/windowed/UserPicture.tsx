import { useShell, useWords } from "../../runtime/context";
import { classes } from "../../ui/classes";
import { Photo, SafeImage } from "../../ui/pictures/SafeImage";
import pictures from "../../ui/pictures/SafeImage.module.css";

/** The owner's photo, or its thumbnail. `alt` is empty because the name is always beside it. */
export function UserPicture({ className }: { className: string | undefined }) {
  const thumbnail = useShell().desktop?.thumbnail;
  const { photoFailed } = useWords("common");
  if (!thumbnail) return <Photo className={className} alt="" />;
  return (
    <SafeImage
      src={thumbnail}
      alt=""
      fallback={photoFailed}
      className={classes(pictures.photo, className)}
    />
  );
}
