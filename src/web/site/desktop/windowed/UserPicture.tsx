import { useShell } from "../../runtime/context";
import { Photo } from "../../ui/pictures/SafeImage";

/** The owner's photo, or its thumbnail. `alt` is empty because the name is always beside it. */
export function UserPicture({ className }: { className: string | undefined }) {
  return <Photo src={useShell().desktop?.thumbnail} alt="" className={className} />;
}
