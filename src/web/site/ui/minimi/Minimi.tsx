import type { Avatar } from "../../../../model/room/avatars";
import { useUrl } from "../../runtime/context";
import { minimiUrl } from "./minimiUrl";

/** A little pixel figure, at twice its own size unless its class says otherwise. */
export function Minimi({
  avatar,
  alt = "",
  className,
}: {
  avatar: Avatar;
  alt?: string;
  className: string | undefined;
}) {
  const src = useUrl(minimiUrl(avatar));
  return <img className={className} src={src} alt={alt} width={48} height={72} loading="lazy" />;
}
