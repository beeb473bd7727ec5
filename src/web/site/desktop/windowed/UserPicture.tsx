import { Photo } from "../../ui/pictures/SafeImage";

/** `alt` is empty because the name is always beside it. */
export function UserPicture({ className }: { className: string | undefined }) {
  return <Photo alt="" className={className} displayWidth={[96, 25, 1]} />;
}
